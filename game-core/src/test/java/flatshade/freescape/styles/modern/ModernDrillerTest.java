package flatshade.freescape.styles.modern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.database.Worlds;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The real Driller, in the modern style. */
class ModernDrillerTest {
  private static final int AMETHYST = 1;
  private static final int NICCOLITE = 9;

  private final World world = Worlds.open(RealFiles.bytes("data/driller.sna"), "driller.sna");

  @Test
  void theOriginalsWinningRouteWinsAndItsRecordingPlaysBack() {
    String route = new String(RealFiles.bytes("oracle/winning-run.txt"), UTF_8);

    Driver driver = Autopilot.follow(world, Setup.EMPTY, route);

    assertThat(driver.simulation.ending()).isEqualTo(Ending.WON);
    FreescapeGame again = FreescapeGame.start(driver.replay.setup(), world);
    driver.replay.playInto(again);
    assertThat(again.hash()).isEqualTo(driver.game.hash());
  }

  @Test
  void crossingToNiccoliteAndBackKeepsHeightHeadingAndTheOtherCoordinate() {
    Driver driver = new Driver(world, Setup.EMPTY.with("at", "54.25,2.5,6,180"));
    driver.press(PlayerAction.RISE);

    assertThat(driver.holdUntil(Driver.FORWARD, 100, () -> driver.area() == NICCOLITE)).isTrue();
    assertThat(
            List.of(driver.player.x(), driver.player.y(), driver.player.z(), driver.player.yaw()))
        .containsExactly(54.25, 3.5, 125.5, 180.0);

    driver.face(0, 0);
    assertThat(driver.holdUntil(Driver.FORWARD, 100, () -> driver.area() == AMETHYST)).isTrue();
    assertThat(
            List.of(driver.player.x(), driver.player.y(), driver.player.z(), driver.player.yaw()))
        .containsExactly(54.25, 3.5, 1.5, 0.0);
  }

  @Test
  void everyDoorOpensAtAnySpeedAndAngle() {
    Doors doors = new Doors(world);

    assertThat(doors.failures).isEmpty();
    assertThat(doors.found).isEqualTo(78);
    assertThat(doors.onFoot).isGreaterThanOrEqualTo(47);
  }
}
