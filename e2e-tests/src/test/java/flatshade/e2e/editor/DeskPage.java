package flatshade.e2e.editor;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import flatshade.e2e.support.GamePage;

/** The page around the editor's view, driven with real input. */
public final class DeskPage {
  private final Page page;

  /** Goes to an address, and waits for its text to be on show. */
  public DeskPage(Page page, String address) {
    this.page = page;
    page.navigate(address);
    settled();
  }

  public Page page() {
    return page;
  }

  /** Waits for a condition in which {@code s} is the editor's state. */
  public DeskPage until(String condition) {
    page.waitForFunction(
        "() => { const s = document.body.editor?.state(); return s && (" + condition + "); }",
        null,
        new Page.WaitForFunctionOptions().setPollingInterval(20));
    return this;
  }

  public DeskPage settled() {
    return until("s.settled");
  }

  public DeskPage saved() {
    page.getByText("Saved on this device")
        .waitFor(
            new Locator.WaitForOptions()
                .setState(com.microsoft.playwright.options.WaitForSelectorState.ATTACHED));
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

  /** All that is in local storage. */
  public String stored() {
    return (String) page.evaluate("JSON.stringify(Object.entries(localStorage).sort())");
  }
}
