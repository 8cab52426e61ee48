package flatshade.e2e.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Version 1 stored English labels. Each still chooses its option in the games' own menus. */
class ReleasedDataTest extends BrowserTest {
  private static final Map<String, String> SETTINGS =
      Map.of("effects", "30%", "music", "60%", "shading", "Stipples");
  private static final Map<String, String> SET_UP =
      Map.of("arena", "Thin Ice", "mode", "Hold the posts", "weapons", "Orbit");

  @Test
  void settingsShowAsTheyWereChosen() {
    GamePage game = play(holding("settings/", SETTINGS), "game=freescape&menu=settings");

    for (String label : SETTINGS.values()) {
      assertThat(game.find(".screen.settings")).containsText(label);
    }
  }

  @Test
  void aMatchIsSetUpAsItWasLeft() {
    GamePage game =
        play(holding("stackmates/set-up/", SET_UP), "game=stackmates&menu=main&quality=lowest");

    game.button("Set up a match").click();

    for (String label : SET_UP.values()) {
      assertThat(game.find(".screen:visible")).containsText(label);
    }
  }

  @Test
  void eachTeamsTierBecomesItsRival() {
    Map<String, String> tiers =
        Map.of("teams", "4", "bots", "Normal", "bots-volt", "Hard", "bots-taffy", "The same");
    GamePage game =
        play(holding("stackmates/set-up/", tiers), "game=stackmates&menu=main&quality=lowest");
    game.button("Set up a match").click();
    game.find(".choice[aria-label='Flare bot']").dispatchEvent("click");
    game.button("Start").click();

    game.until("s.teams.map(team => team.player).join() === 'you,treads,admiral,gaffer'");
  }

  @Test
  void wonMissionsKeepTheirMedalsAndWhatTheyOpened() {
    Map<String, String> won = Map.of("first-shift", "1,hard,medal", "closing-time", "1,easy,none");
    GamePage game =
        play(holding("stackmates/campaign/", won), "game=stackmates&menu=main&quality=lowest");
    game.button("Campaign").click();

    assertThat(game.find(".stop.starred")).hasText("1First ShiftHard");
    assertThat(game.find(".stop:focus")).containsText("Many Hands");
    assertThat(game.find(".stop:enabled")).hasCount(5);
    new FakeGamepad(game.page(), 0).tap(FakeGamepad.DOWN, FakeGamepad.DOWN, FakeGamepad.A);
    assertThat(game.find(".briefing h2")).hasText("Radio Silence");
  }

  private Page holding(String folder, Map<String, String> labels) {
    Page page = newPage(desktop());
    page.navigate(site.url("icon.svg"));
    labels.forEach(
        (name, label) ->
            page.evaluate(
                "([key, value]) => localStorage.setItem(key, value)",
                List.of("flatshade:" + folder + name, sealed(label))));
    return page;
  }

  private static String sealed(String text) {
    return "1:" + Integer.toHexString(("1:" + text).hashCode()) + ":" + text;
  }
}
