package flatshade.e2e.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import flatshade.e2e.support.Axe;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The text, the findings, test runs and the forms. */
class DeskTest extends BrowserTest {
  private DeskPage open(String query, String text) {
    return new DeskPage(
        newPage(desktop().setViewportSize(760, 460)),
        site.url("editor.html" + query + DeskPage.fragment(text)));
  }

  @Test
  void aTestRunChangesNothingButLeavesItsTrace() {
    DeskPage desk = open("", DeskPage.YARD).retitle("Edited").tab("Text");
    desk.page().locator(".cm-line:has-text('box wall')").click();
    desk.tab("Build").saved().page().locator("#view").focus();
    JsonObject before = desk.state();
    String stored = desk.stored();

    desk.press("Shift+P");
    GamePage game = desk.run().holdUntil("s.player.x > -3.5", "KeyD");
    assertThat(game.evaluate("s.world")).isEqualTo("Edited");
    desk.press("Escape").until("s.traced > 1");
    for (String part : List.of("text", "selection")) {
      assertThat(desk.state().get(part)).isNotNull().isEqualTo(before.get(part));
    }
    assertThat(desk.stored()).isEqualTo(stored);

    assertThat(desk.press("Control+z").text()).isEqualTo(DeskPage.YARD);
    desk.pointAt(0.5, 0.5).press("p");
    assertThat(desk.run().until("s.world === 'Yard'").number("s.player.x")).isBetween(-4.0, 4.0);
  }

  @Test
  void theTextIsFetchedWhenAskedForAndIsCompletedAndCheckedUnderAStrictPolicy() {
    site.header("Content-Security-Policy", "default-src 'self'");
    DeskPage desk = open("", DeskPage.YARD);
    Page page = desk.page();
    page.getByText("No problems found").waitFor();
    assertThat(site.requests())
        .noneMatch(path -> path.contains("codemirror"))
        .contains("games/editor.js");

    desk.append("weapons ").page().keyboard().type("fro");
    page.locator(".cm-tooltip-autocomplete").getByText("frost").waitFor();
    desk.until("s.checked");
    page.locator(".cm-lintRange-error").waitFor();
    assertThat(page.locator("#findings .summary").textContent())
        .startsWith("1 error")
        .contains("fro");
    page.locator(".cm-tooltip-autocomplete").getByText("frost").click();
    page.getByText("No problems found").waitFor();
    assertThat(page.locator(".cm-line").last().locator(".keyword").textContent())
        .isEqualTo("weapons");

    String text = desk.text();
    assertThat(desk.press("Tab").text()).isEqualTo(text).endsWith("weapons frost");
    page.locator(".cm-editor:not(.cm-focused)").waitFor();
    desk.press("Control+z", "Control+z", "Control+z", "Control+z", "Control+z");
    assertThat(desk.text()).isEqualTo(DeskPage.YARD);
    assertThat(page.locator(".cm-content").textContent()).doesNotContain("weapons");
  }

  @Test
  void aMissionIsMadeByFormsAndClicksAndPlaysFromItsLink() {
    DeskPage desk = open("", DeskPage.YARD).tab("Mission");
    desk.page().getByText("Add a goal").click();
    desk.button("Destroy").click();
    desk.page().getByText("Click where the target is").waitFor();
    desk.clickAt(0.55, 0.5)
        .page()
        .locator(".row-card.open")
        .getByLabel("Text")
        .fill("Fell the <b>mast</b>");
    assertThat(desk.settled().text())
        .contains("goal destroy target \"Fell the <b>mast</b>\"", "marker spot target-spot at");

    desk.tab("Bots").button("Play 8 games").click();
    desk.page().getByText("Missions won").waitFor();
    String link = desk.link();
    desk.page().close();
    Page friend = newPage(desktop());
    friend.navigate(link);
    new GamePage(friend).ready().find(".hud").getByText("Fell the <b>mast</b>").first().waitFor();
  }

  @Test
  void playersFetchNoneOfTheEditorAndWhoeverOpensItHasItOffline() {
    Page page = newPage(phone(360, 640).setServiceWorkers(ServiceWorkerPolicy.ALLOW));
    page.navigate(site.url("index.html"));
    page.waitForSelector("html[data-kept]");
    assertThat(site.requests())
        .contains("games/stackmates.wasm")
        .noneMatch(path -> path.contains("editor"));

    page.getByText("Editor").tap();
    page.waitForSelector("html[data-kept] #desk");
    site.close();
    DeskPage desk = new DeskPage(page, page.url().replace("arena", "mission"));
    page.getByText("No problems found").waitFor();
    page.getByText("Free the courier").tap();
    assertThat(page.evaluate("document.getElementById('bar').scrollWidth")).isEqualTo(360);
    desk.tab("Text").page().locator(".cm-content").waitFor();
    desk.tab("Mission");
    Axe.assertPassesAxe(page);
  }
}
