package flatshade.e2e.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import flatshade.engine.resources.Bundled;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Wrong files, wrong parameters and failed downloads are told of, and leave a way on. */
class RecoveryTest extends YardTest {
  private static final byte[] PHOTO = {-1, -40, -1, -32, 0, 16};
  private static final String STACKMATES = "game=stackmates&quality=lowest";
  private static final String ARENA =
      """
      flatshade 1
      rules stackmates
      area yard {
        box at 80 -1 -12 size 40 1 24 colour grey
        marker base 1 at 85 0 0 facing east
        marker pad 1 at 92 0 -6
        marker drop 1 at 92 0 6
        marker base 2 at 115 0 0 facing west
        marker pad 2 at 108 0 6
        marker drop 2 at 108 0 -6
      }
      """;

  @Test
  void aWrongFileLeadsToNoOtherGameAndItsScreenTakesAGamepad() {
    Page page = landing();
    GamePage.drop(page.locator(".own"), "holiday.jpg", PHOTO);
    GamePage game = new GamePage(page);
    assertThat(game.failure()).contains("JPEG");
    assertThat(game.find(".failure button").allTextContents())
        .containsExactly("Choose a file", "All games");

    FakeGamepad pad = new FakeGamepad(page, 0);
    page.waitForCondition(
        () -> {
          pad.tap(FakeGamepad.DOWN);
          return game.find("button:focus").textContent().equals("All games");
        });
    page.evaluate("navigator.sockets[0].buttons[0] = {pressed: true, value: 1}");

    page.locator("#landing").waitFor();
  }

  @Test
  void tryingAgainAfterAFailedDownloadOpensTheSameFile() {
    Page page = landing();
    page.route("**/content/**", route -> route.abort());
    GamePage.drop(page.locator(".own"), "yard.world", ARENA.getBytes(UTF_8));
    GamePage game = new GamePage(page);
    assertThat(game.failure()).contains("could not be downloaded");

    page.unrouteAll();
    game.button("Try again").click();

    game.until("s.teams?.[0].pad.x === 92");
  }

  @Test
  void ofSeveralFilesTheFirstThatCanBePlayedIs() {
    GamePage game = play(Yard.QUERY);
    byte[] world = Yard.TEXT.replace("Yard", "Dropped").getBytes(UTF_8);

    GamePage.drop(
        game.find(".stage"), List.of(Map.entry("a.jpg", PHOTO), Map.entry("b.world", world)));
    assertThat(game.until("s.world === 'Dropped'").notice()).contains("b.world", "a.jpg");

    GamePage.drop(
        game.find(".stage"), List.of(Map.entry("c.jpg", PHOTO), Map.entry("d.jpg", PHOTO)));
    game.find(".notice:has-text('c.jpg'):has-text('d.jpg'):has-text('JPEG')").waitFor();
  }

  @Test
  void stackmatesPlaysAWorldAtAnAddressAndBriefsADroppedMissionWhateverThePagesTeams() {
    site.add("own.world", ARENA);
    GamePage game = play(STACKMATES + "&world=own.world&teams=you,hard");
    assertThat(game.number("s.teams[0].pad.x")).isEqualTo(92);

    String mission = Bundled.text("/flatshade/stackmates/missions/first-shift.world");
    game.drop("mine.world", mission.getBytes(UTF_8));

    game.find(".briefing .primary").click();
    assertThat(game.ticks(2).number("s.teams[0].pad.x")).isNotEqualTo(92);
  }

  @Test
  void aParameterThatMadeNoDifferenceIsToldOfAndTheGamePlaysOn() {
    Page page = newPage(desktop().setViewportSize(320, 240));
    Map.of(
            Yard.QUERY + "&mode=classic&hud=of&sede=3&fbclid=x",
            List.of(
                "Did you mean style=classic?", "Did you mean \"off\"?", "Did you mean \"seed\"?"),
            "game=freescape&world=yard.world&look=stiples&quality=hihg",
            List.of("Did you mean \"stipples\"?", "Did you mean \"high\"?"),
            STACKMATES + "&menu=mian&mode=psts&teams=you,hard",
            List.of(
                "Did you mean \"main\"?",
                "Did you mean \"posts\"?",
                "teams=you,hard has no effect"),
            STACKMATES + "&mission=first-shift&mode=posts",
            List.of("mode=posts has no effect"),
            STACKMATES + "&world=absent.world",
            List.of("absent.world was not played", "404"))
        .forEach(
            (query, warnings) ->
                assertThat(play(page, query).ticks(1).notice())
                    .contains(warnings)
                    .doesNotContain("fbclid"));

    page.navigate(site.url("?gmae=stackmates"));

    assertThat(page.locator("#landing .problem").textContent()).contains("Did you mean \"game\"?");
  }

  @Test
  void aMatchFetchesOnlyItsOwnArenaAndOffersToTryAgainIfItCannot() {
    GamePage game = play(STACKMATES + "&menu=main");
    game.button("Campaign").click();
    assertThat(site.requests())
        .filteredOn(path -> path.matches("content/stackmates/(arenas|missions)/.*"))
        .containsExactly("content/stackmates/arenas/harbour.world");

    game.page().route("**/missions/*", route -> route.abort());
    game.button("First Shift").click();
    assertThat(game.find("p[role=alert]").textContent()).contains("first-shift", "connection");
    game.page().unrouteAll();
    game.button("Try again").click();

    game.find(".briefing").waitFor();
  }

  @Test
  void aBrowserThatIsTooOldIsToldSoRatherThanLeftLoading() {
    Page page = newPage(desktop());
    page.addInitScript("delete Object.hasOwn; CSS.supports = () => false");

    page.navigate(site.url("?" + Yard.QUERY));

    assertThat(new GamePage(page).failure()).contains("too old");
  }

  private Page landing() {
    Page page = newPage(desktop());
    page.navigate(site.url("?quality=lowest"));
    return page;
  }
}
