package flatshade.e2e.freescape;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.freescape.formats.LaterGames;
import org.junit.jupiter.api.Test;

/** Dark Side and Total Eclipse, from files that the tests build. */
class LaterGamesPageTest extends BrowserTest {
  private GamePage start(byte[] file) {
    site.add("game.bin", file);
    GamePage game = play("game=freescape&world=game.bin&menu=main&quality=lowest");
    assertThat(game.find(".title p").last()).containsText("never been tried on a real copy");
    return game.press("Enter").until("!s.paused");
  }

  @Test
  void aTowerIsShotDownAndTheJetPackFlies() {
    GamePage game = start(LaterGames.darkSide()).press("Space");
    assertThat(game.find(".goal")).hasText("1 of 25 towers down");

    game.press("KeyE").ticks(2).holdUntil("s.player.y > 640", "KeyR");
    game.press("KeyE").until("s.ending === 'fall'");
  }

  @Test
  void holdingTheUseKeyIndoorsRestsAndTheShrineWins() {
    GamePage game = start(LaterGames.totalEclipse(false)).holdUntil("s.player.area === 2", "KeyW");
    game.page().keyboard().down("KeyE");
    assertThat(game.find(".tally")).containsText("1:58:");
    game.page().keyboard().up("KeyE");

    game.press("Space").until("s.ending === 'won'");
    assertThat(game.find(".ending")).containsText("the moon passes on");
  }
}
