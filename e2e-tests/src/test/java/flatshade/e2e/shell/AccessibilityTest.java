package flatshade.e2e.shell;

import static flatshade.e2e.support.Axe.assertPassesAxe;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AccessibilityTest extends YardTest {

  @Test
  void theLandingPagePassesAxe() {
    Page page = newPage(desktop().setViewportSize(1280, 720));
    page.navigate(site.url(""));
    page.locator("#show-about").waitFor();
    assertPassesAxe(page);

    page.waitForFunction("navigator.reads > 0");
    page.locator("#show-about").press("Enter");
    page.locator("dialog[open]").waitFor();
    assertPassesAxe(page);
  }

  @Test
  void freescapesMenusPassAxe() {
    GamePage game = play(Yard.QUERY).press("KeyM").until("s.paused");
    assertPassesAxe(game.page());
    assertPassesAxe(game.press("Escape", "Escape").page());
    for (String button : List.of("Settings", "Keyboard and mouse")) {
      game.button(button).click();
      assertPassesAxe(game.page());
    }
    game.page().navigate(site.url("?game=none"));
    assertThat(game.failure()).isNotEmpty();
    assertPassesAxe(game.page());
  }

  @Test
  void everyScreenOfStackmatesTitleMenuPassesAxe() {
    GamePage game = play("game=stackmates&menu=main&quality=lowest");
    Locator buttons = game.find(".screen:not([hidden]) .button");
    assertThat(buttons.count()).isGreaterThan(2);
    assertPassesAxe(game.page());
    for (String label :
        List.of("Set up a match", "Campaign", "Play together", "Rivals", "Book", "Settings")) {
      game.button(label).first().click();
      game.find(".stage:not(.loading)").waitFor();
      assertPassesAxe(game.page());
      game.press("Escape");
    }
  }

  @Test
  void theKeyboardReachesEveryStopOfAMenuWithAVisibleFocus() {
    GamePage game = play(Yard.QUERY).press("Escape");
    List<String> labels = game.find(".pause button").allTextContents();
    List<String> visited = new ArrayList<>();

    while (visited.size() < labels.size()) {
      Locator focused = game.find(".screen :focus");
      assertThat(focused.evaluate("node => getComputedStyle(node).outlineStyle"))
          .isEqualTo("solid");
      visited.add(focused.textContent());
      game.press("ArrowDown");
    }

    assertThat(visited).isEqualTo(labels).contains("Resume", "Settings");
  }

  @Test
  void aWishForReducedMotionIsTheDefaultSetting() {
    GamePage game =
        play(newPage(desktop().setReducedMotion(ReducedMotion.REDUCE)), Yard.QUERY).press("Escape");
    game.button("Settings").click();

    assertThat(game.find("[aria-label='Reduced motion']").getAttribute("aria-valuetext"))
        .isEqualTo("On");
    assertThat(game.find("[aria-label='No flashing']").getAttribute("aria-valuetext"))
        .isEqualTo("On");
    assertThat(game.find(".stage").getAttribute("class")).contains("calm");
  }
}
