package flatshade.e2e.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import java.util.List;
import org.junit.jupiter.api.Test;

class PacksPageTest extends BrowserTest {
  private List<String> packsFetched() {
    return site.requests().stream()
        .filter(path -> path.contains("/packs/"))
        .map(path -> path.substring(path.lastIndexOf('/') + 1))
        .toList();
  }

  @Test
  void theFirstMatchFetchesNoGearAndTheBookFetchesAllOfIt() {
    GamePage game = play("game=stackmates&quality=lowest").ticks(5);
    assertThat(packsFetched()).isEmpty();
    game.press("Escape").button("Book").click();
    game.find(".tile:has-text('Forge')").first().waitFor();
    assertThat(packsFetched()).contains("dune.world", "forge.world");
  }

  @Test
  void aPageThatHoldsOnePackPlaysAsTheJarDoesWithThemAll() {
    Stackmates jar =
        Stackmates.start(
            Setup.EMPTY
                .with("game", "stackmates")
                .with("weapons", "forge")
                .with("teams", "hard,hard")
                .with("seconds", 30));
    Replay replay = jar.record();
    jar.playOut();
    site.add("forge.replay", replay.toText());
    GamePage page =
        play(newPage(desktop().setViewportSize(160, 120)), "replay=forge.replay&speed=1000")
            .until("s.ended");
    assertThat(page.evaluate("s.hash")).isEqualTo(jar.hash());
    assertThat(packsFetched())
        .contains("forge.world", "forge.models")
        .doesNotContain("grove.world");
  }
}
