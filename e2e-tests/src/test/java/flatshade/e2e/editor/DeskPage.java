package flatshade.e2e.editor;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.WaitForSelectorState;
import flatshade.e2e.support.GamePage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;

/** The page around the editor's view, driven with real input. */
public final class DeskPage {
  private final Page page;

  /** An arena that is quick to draw. The wall falls to whoever walks east from the first base. */
  static final String YARD =
      """
    flatshade 1
    title "Yard"
    rules stackmates
    area yard {
      box at -14 -1 -8 size 28 1 16 colour grey
      marker base 1 at -10 0 0 facing east; marker pad 1 at -10 0 -5; marker drop 1 at -10 0 5
      marker base 2 at 10 0 0 facing west; marker pad 2 at 10 0 -5; marker drop 2 at 10 0 5
      box wall at -5 0 -4 size 1 1 8 colour red { on touch: destroy wall }
    }
    """;

  /** Goes to an address, and waits for its text to be on show. */
  public DeskPage(Page page, String address) {
    this.page = page;
    page.navigate(address);
    settled();
  }

  public Page page() {
    return page;
  }

  /** Waits for a condition in which {@code s} is the editor's state. It needs no {@code eval}. */
  public DeskPage until(String condition) {
    page.evaluate(
        """
      async () => {
        for (const deadline = Date.now() + 60000; ; await new Promise(done => setTimeout(done, 20))) {
          const s = document.body.editor?.state();
          if (s && (%s)) return;
          if (Date.now() > deadline) throw new Error('Never true, in ' + JSON.stringify(s));
        }
      }"""
            .formatted(condition));
    return this;
  }

  public DeskPage settled() {
    return until("s.settled");
  }

  public DeskPage saved() {
    page.getByText("Saved on this device")
        .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
    return this;
  }

  public DeskPage reload() {
    page.reload();
    return settled();
  }

  public JsonObject state() {
    return JsonParser.parseString(
            (String) page.evaluate("JSON.stringify(document.body.editor.state())"))
        .getAsJsonObject();
  }

  public String text() {
    return state().get("text").getAsString();
  }

  public Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  public Locator field(String label) {
    return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
  }

  public DeskPage tab(String name) {
    page.locator("#tabs").getByText(name).click();
    return this;
  }

  public DeskPage press(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
    return settled();
  }

  public DeskPage retitle(String title) {
    field("Title").fill(title);
    return settled();
  }

  /** Opens the text, and puts a line on its end. */
  public DeskPage append(String line) {
    tab("Text");
    page.locator(".cm-content").click();
    page.keyboard().press("Control+End");
    page.keyboard().insertText(line);
    return settled();
  }

  /** Moves the pointer to a share of the view's width and height. */
  public DeskPage pointAt(double across, double down) {
    BoundingBox view = page.locator("#view").boundingBox();
    page.mouse().move(view.x + view.width * across, view.y + view.height * down);
    return this;
  }

  public DeskPage clickAt(double across, double down) {
    pointAt(across, down);
    page.mouse().down();
    page.mouse().up();
    return settled();
  }

  /** Waits for a test run to be under way. */
  public GamePage run() {
    page.locator("#test:not([inert]) flatshade-game").waitFor();
    return new GamePage(page).until("s.tick > 0 && !s.paused && !s.waiting");
  }

  /** Opens Share, and reads the link. */
  public String link() {
    button("Share").click();
    return field("Link").inputValue();
  }

  /** Drops a file on the page, and waits for it to be opened. */
  public DeskPage drop(String name, byte[] bytes) {
    String before = state().get("draft").getAsString();
    GamePage.drop(page.locator("#bar"), name, bytes);
    return until("s.settled && s.draft !== '" + before + "'");
  }

  /** A link's fragment. */
  static String fragment(String text) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "#world=1."
        + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
  }

  /** All that is in local storage. */
  public String stored() {
    return (String) page.evaluate("JSON.stringify(Object.entries(localStorage).sort())");
  }
}
