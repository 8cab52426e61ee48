package flatshade.e2e.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.freescape.formats.Databases;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** Nothing that an author has written is lost. */
class DraftsPageTest extends BrowserTest {
  private DeskPage open(Page page, String rest) {
    return new DeskPage(page, site.url("editor.html" + rest));
  }

  private DeskPage openYard(Page page) {
    return open(page, DeskPage.fragment(DeskPage.YARD));
  }

  @Test
  void aDraftOutlastsAReloadDamageAndACrash() {
    DeskPage desk = openYard(newPage(desktop()));
    desk.append("// added\n").append("prop").press("Backspace").retitle("Mine");
    String text = desk.text();
    assertThat(desk.reload().text()).isEqualTo(text).contains("Mine", "// added\npro");

    desk.page()
        .evaluate(
            """
        for (const key of Object.keys(localStorage).filter(key => key.includes('/drafts/')))
          localStorage[key] = localStorage[key].replace('saved ', 'sa');
        localStorage['flatshade:editor/drafts/x'] = localStorage['flatshade:editor/drafts/y/z-'] = '{';
        """);
    // The next visit leaves its note of what it is opening, as it would if that had hung it.
    desk.page()
        .addInitScript(
            "if (!sessionStorage.hung) { sessionStorage.hung = 1; Storage.prototype.removeItem = () => {}; }");
    assertThat(desk.reload().text()).isEqualTo(text);
    desk.page().getByText("This draft was damaged").waitFor();

    desk.reload().page().locator(".cm-content").getByText("// added").waitFor();
    assertThat(desk.page().locator("#view canvas").count()).isZero();
    desk.button("Try the view again").click();
    desk.page().locator("#view > canvas:visible").first().waitFor();
  }

  @Test
  void twoTabsAndALinkLoseNoVersionAndAllAreExported() throws IOException {
    DeskPage first = openYard(newPage(desktop())).retitle("First").saved();
    DeskPage second = open(first.page().context().newPage(), "").retitle("Newer").saved();
    first.page().getByText("changed in another tab").waitFor();
    first.retitle("Stale").saved();
    second
        .page()
        .navigate(second.page().url() + DeskPage.fragment(DeskPage.YARD.replace("Yard", "Sent")));
    second.until("s.text.includes('Sent')").retitle("Sent on").button("Open").click();
    assertThat(second.page().locator(".draft b").allTextContents())
        .containsExactly("Sent on", "Stale", "Newer");

    byte[] export =
        Files.readAllBytes(
            second.page().waitForDownload(() -> second.button("Export saves").click()).path());
    first.page().close();
    second.page().evaluate("localStorage.clear()");
    GamePage.drop(second.page().locator("#bar"), "saves.txt", export);
    second.page().getByText("now on this device too").waitFor();
    second.button("Open").click();
    second.page().locator(".draft:has-text('Newer')").getByText("History").click();
    second.page().locator(".draft").getByText("First").click();
    second.until("s.text.includes('First')");
  }

  @Test
  void editingAndSharingGoOnWhenTheAddressCannotBeWrittenAndStorageIsFull() throws IOException {
    Page page = newPage(desktop());
    page.addInitScript(
        """
        window.refused = 0;
        history.pushState = history.replaceState = () => { refused++; throw new DOMException('', 'SecurityError'); };""");
    String mission =
        DeskPage.YARD
            .replace("area", "goal survive 9 \"Wait\"\nsay \"Hi\"\narea")
            .replace("\n", "\r\n");
    DeskPage desk = open(page, DeskPage.fragment(mission));
    page.locator(".track input")
        .evaluate(
            """
        handle => {
          for (let drag = 1; drag <= 500; drag++) {
            handle.value = drag % 170 + 1;
            for (const type of ['input', 'change']) handle.dispatchEvent(new Event(type));
          }
        }""");
    assertThat(desk.settled().saved().text()).contains("say \"Hi\" after 161");
    assertThat(page.evaluate("refused")).isEqualTo(1);
    assertThat(desk.press("Control+z").text()).contains("after 160");

    desk.saved()
        .page()
        .evaluate(
            "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; 0");
    desk.retitle("Too much");
    Download file = page.waitForDownload(() -> desk.button("Download").click());
    assertThat(file.suggestedFilename()).isEqualTo("too-much.world");
    assertThat(Files.readString(file.path()))
        .isEqualTo(mission.replace("Yard", "Too much").replace("\"Hi\"", "\"Hi\" after 160"));
    assertThat(desk.link()).contains("index.html#world=1.");
  }

  @Test
  void aGameFileCanBeChangedButGetsNoLinkEvenAfterAReload() {
    DeskPage desk =
        openYard(newPage(desktop())).drop("game.bin", Databases.driller(Databases.ONE_BIT));
    desk.retitle("My own").saved();
    desk.tab("Text").page().locator(".cm-content").click();
    desk.press("Control+a").page().keyboard().insertText(DeskPage.YARD);
    desk.reload().button("Share").click();
    desk.page().getByText("gets no link").waitFor();
    assertThat(desk.field("Link").count()).isZero();
  }
}
