package flatshade.freescape.games.castle;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playback;
import flatshade.freescape.Playthrough;
import flatshade.freescape.core.Ending;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.styles.modern.Autopilot;
import flatshade.freescape.styles.modern.Driver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Both real games, from start to finish in both styles. */
class CastleRoutesTest {
  private static final String FIRST = "castle-master-cpc.dsk";
  private static final String SECOND = "castle-master-2-zx.bin";
  private static final int KEYS_HELD = 31;

  private static World open(String file) {
    return Worlds.open(RealFiles.bytes("data/" + file), file);
  }

  private static String route(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/routes", name + ".route"));
  }

  @Test
  void castleMasterIsWonInClassicStyle() throws IOException {
    Playthrough game = Playthrough.start(open(FIRST)).play(route("castle-master"));

    assertThat(game.ending()).isEqualTo("won");
    assertThat(game.variable(KEYS_HELD)).isEqualTo(10);
    assertThat(game.variable(28)).as("spirits destroyed").isEqualTo(21);
  }

  @Test
  void castleMasterTwoIsWonInClassicStyle() throws IOException {
    Playthrough game = Playthrough.start(open(SECOND)).play(route("castle-master-2"));

    assertThat(game.ending()).isEqualTo("won");
    assertThat(game.variable(KEYS_HELD)).isEqualTo(10);
  }

  @Test
  void castleMasterIsWonInModernStyle() throws IOException {
    assertWinsAndPlaysBack(open(FIRST), route("castle-master"));
  }

  @Test
  void castleMasterTwoIsWonInModernStyle() throws IOException {
    assertWinsAndPlaysBack(open(SECOND), route("castle-master-2"));
  }

  private static void assertWinsAndPlaysBack(World world, String route) {
    Driver driver = Autopilot.follow(world, Setup.EMPTY, route);

    assertThat(driver.simulation.ending()).isEqualTo(Ending.WON);
    FreescapeGame again = FreescapeGame.start(driver.replay.setup(), world);
    driver.replay.playInto(again);
    assertThat(again.hash()).isEqualTo(driver.game.hash());
  }

  @Test
  void theFirstGamePaysForAVisitAndForAKey() throws IOException {
    Playthrough game = Playthrough.start(open(FIRST));
    for (String action : Playback.parse(route("castle-master"))) {
      if (game.variable(KEYS_HELD) == 0) {
        assertThat(game.score()).isEqualTo(game.areaId() == 1 ? 0 : 17_500);
        game.play(action);
      }
    }

    assertThat(game.score()).isEqualTo(17_500 + 125_000);
  }
}
