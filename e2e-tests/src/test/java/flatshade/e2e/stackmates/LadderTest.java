package flatshade.e2e.stackmates;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static flatshade.e2e.support.FakeGamepad.A;
import static flatshade.e2e.support.FakeGamepad.DOWN;
import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class LadderTest extends BrowserTest {
  private static final String TITLE = "game=stackmates&menu=main&quality=lowest&seed=1";

  /** The only post is on the player's side of a gap that nobody can cross. */
  private static final String WALKOVER =
      """
      flatshade 1
      rules stackmates
      area yard {
        box at -20 -1 -12 size 24 1 24 colour grey
        box at 24 -1 -12 size 24 1 24 colour grey
        marker base 1 at -15 0 0 facing east
        marker pad 1 at -8 0 -6
        marker drop 1 at -8 0 6
        marker post at -3 0 0
        marker base 2 at 43 0 0 facing west
        marker pad 2 at 36 0 6
        marker drop 2 at 36 0 -6
      }
      """;

  @Test
  void playMeetsTheFirstRivalAndThenOffersAnotherArena() {
    GamePage game = play(TITLE);
    assertThat(game.find(".title .quote")).hasText("Next: Dozy, the napper · Harbour");
    game.press("Enter").until("s.seats?.length === 1 && s.teams[1].player === 'dozy'");
    assertThat(game.find(".bulletin[data-kind=banter]")).containsText("Dozy: ");

    game.press("Escape").button("Main menu").click();
    assertThat(game.find(".title .quote")).hasText("Next: Dozy, the napper · The Locks");
  }

  @Test
  void aWinIsKeptAndOpensTheNextRung() {
    site.add("walkover.world", WALKOVER);
    GamePage game =
        play(
            "game=stackmates&world=walkover.world&mode=posts&teams=you,easy&at=-3,0&seconds=20&speed=30&quality=lowest");
    assertThat(game.find(".results .quote")).hasText("Dozy: Good. Back to bed.");
    game.button("Next: Pilfer").click();
    game.until("s.teams[1].player === 'pilfer'");

    game = play(game.page(), TITLE);
    new FakeGamepad(game.page(), 0).tap(DOWN, DOWN, DOWN, DOWN, DOWN, A);
    assertThat(game.find(".ladder .beaten")).containsText("Dozy");
    assertThat(game.find(".ladder .tile:enabled")).hasCount(2);
    assertThat(game.find(".ladder .tile:focus")).containsText("Pilfer");
  }

  /** The fixture has a rival, a result and a tip that this version does not know. */
  @Test
  void versionOneOfTheBookLadderAndTipsIsImportedAndExportedWhole() throws IOException {
    byte[] fixture = LadderTest.class.getResourceAsStream("progress-1.txt").readAllBytes();
    GamePage game = play(TITLE);
    game.button("Settings").click();
    game.choose("Import saves", "saves.txt", fixture).notice();
    Path exported = game.page().waitForDownload(game.button("Export saves")::click).path();
    Assertions.assertThat(Files.readAllLines(exported))
        .containsAll(new String(fixture, UTF_8).lines().toList());

    game.press("Escape");
    assertThat(game.find(".title .quote")).containsText("Next: Limpet");
    game.button("Book").click();
    assertThat(game.find(".book p")).containsText("3 of ");
    game.button("Tug").click();
    assertThat(game.find(".entry:not(.blank) .name")).hasText("Springy Exploding Tug");
  }
}
