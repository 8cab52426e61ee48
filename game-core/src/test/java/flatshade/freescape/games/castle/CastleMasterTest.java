package flatshade.freescape.games.castle;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.math.Angle;
import flatshade.freescape.Situation;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Rules;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.styles.classic.Picture;
import org.junit.jupiter.api.Test;

class CastleMasterTest {
  // The real game's areas and messages, by number.
  private static final int OUTSIDE = 1;
  private static final int COURTYARD = 2;
  private static final int LOCKED_HUT = 4;
  private static final int NAME_OF_HUT = 20;
  private static final int WRONG_KEY = 47;
  private static final int KEY_FOUND = 48;
  private static final int DOOR_OPENS = 53;
  private static final int DOOR_LOCKED = 61;

  private static Situation room(String contents) {
    return Situation.of("castle-master", contents, "");
  }

  @Test
  void theUseKeyReachesOnlyWhatIsNearAndKeysAreCountedOnce() {
    Situation scene = room("box at 63 1 74 size 3 3 1 colour red { on use: set 32 to 4 }");

    assertThat(scene.play("use").said).containsExactly("Too far away");
    scene.play("step+ forward*2 use*2");
    assertThat(scene.simulation.state().bit(4)).isTrue();
    assertThat(scene.simulation.rules().gauges()).contains(new Rules.Gauge("Keys", 1, 10));
  }

  @Test
  void aSpiritDrainsStrengthUntilItIsDestroyed() {
    Situation scene =
        room("marker spirit named ghost at 0 0 0\non shot: destroy ghost; increase 28")
            .play("wait:11");

    assertThat(scene.player.shield()).isEqualTo(14);
    assertThat(scene.play("fire wait:20").player.shield()).isEqualTo(14);
    assertThat(room("marker spirit at 0 0 0").play("wait:90").simulation.ending())
        .isEqualTo(Ending.STRENGTH);
  }

  @Test
  void spiritsLeftAloneWinAfterSixtyFourMinutes() {
    Situation scene = room("").play("wait:3839");

    assertThat(scene.simulation.ending()).isNull();
    assertThat(scene.play("wait:1").simulation.ending()).isEqualTo(Ending.OVERRUN);
  }

  @Test
  void aFloorThatGoesDropsThePlayerAtOnceAndALongFallCostsStrength() {
    Situation scene =
        room(
            """
            box ledge at 10 1 10 size 5 9 5 colour red; entrance top at 12 10 12
            on shot: hide ledge
            """);
    scene.simulation.travel().jumpTo(1, scene.item("top").id());

    assertThat(scene.play("fire").player.feet()).isEqualTo(1);
    assertThat(scene.player.shield()).isEqualTo(11);
  }

  @Test
  void aBlockThatAppearsAroundThePlayerCrushesAndBitThirtyOneWins() {
    Situation trap = room("box block at 60 1 60 size 9 9 9 colour red hidden\non shot: show block");

    assertThat(trap.play("fire").simulation.ending()).isEqualTo(Ending.CRUSHED);
    assertThat(room("on shot: set bit 31").play("fire").simulation.ending()).isEqualTo(Ending.WON);
  }

  @Test
  void crawlingWalkingAndRunningHaveTheirOwnStrides() {
    assertThat(room("").play("lower forward").player.z()).isEqualTo(64.5 + 30 / 64.0);
    assertThat(room("").play("forward").player.z()).isEqualTo(64.5 + 60 / 64.0);
    assertThat(room("").play("step+ forward").player.z()).isEqualTo(64.5 + 240 / 64.0);
  }

  @Test
  void theRealGameIsPlayedFromTheStartIntoTheCastleAndThroughALockedDoor() {
    Situation scene = realGame();

    walk(scene, 64, 108);
    aim(scene, "fire", 68.5, 94.5, 28);
    walk(scene, 64, 93);
    assertThat(scene.simulation.state().area().id()).isEqualTo(COURTYARD);

    walk(scene, 44, 94);
    scene.play("lower");
    aim(scene, "use", 44, 100, 11);
    scene.play("rise");
    assertThat(scene.said).containsSequence(message(scene, KEY_FOUND), message(scene, NAME_OF_HUT));

    walk(scene, 59, 14);
    walk(scene, 59, 6);
    assertThat(scene.simulation.state().area().id()).isEqualTo(OUTSIDE);
    walk(scene, 64, 108, 108, 108, 110, 2, 122.5, 2.5);
    aim(scene, "use", 122.5, 5, 1);
    assertThat(scene.said).endsWith(message(scene, DOOR_OPENS));
    walk(scene, 122.5, 7);

    assertThat(scene.simulation.state().area().id()).isEqualTo(LOCKED_HUT);
    assertThat(scene.simulation.ending()).isNull();
  }

  @Test
  void withoutItsKeyTheRealDoorStaysShut() {
    Situation scene = realGame();

    walk(scene, 108, 108, 110, 2, 122.5, 2.5);
    aim(scene, "use", 122.5, 5, 1);
    walk(scene, 122.5, 7);

    assertThat(scene.said).contains(message(scene, WRONG_KEY), message(scene, DOOR_LOCKED));
    assertThat(scene.simulation.state().area().id()).isEqualTo(OUTSIDE);
  }

  private static String message(Situation scene, int number) {
    return scene.simulation.world().messages().get(number - 1);
  }

  private static Situation realGame() {
    byte[] disc = RealFiles.bytes("data/castle-master-cpc.dsk");
    return new Situation(Titles.start(Worlds.open(disc, "disc"), 0));
  }

  /** Walks to each X, Z in turn, giving up on going through a door or after 200 steps. */
  private static void walk(Situation scene, double... route) {
    int arrivals = scene.simulation.travel().arrivals();
    for (int i = 0; i < route.length; i += 2) {
      double near = 0.6 * scene.simulation.state().area().scale();
      for (int steps = 0;
          steps < 200 && scene.simulation.travel().arrivals() == arrivals;
          steps++) {
        if (Math.hypot(route[i] - scene.player.x(), route[i + 1] - scene.player.z()) > near) {
          turnTo(scene, route[i], route[i + 1]);
          scene.play("forward");
        }
      }
    }
  }

  private static void turnTo(Situation scene, double x, double z) {
    double heading = Angle.heading(x - scene.player.x(), z - scene.player.z());
    long turns = Math.round(Angle.signed(heading - scene.player.yaw()) / 10);
    scene.play((turns < 0 ? "left*" : "right*") + Math.abs(turns));
  }

  /** Faces a place, and fires at or uses a pixel that shows the object. */
  private static void aim(Situation scene, String verb, double x, double z, int id) {
    turnTo(scene, x, z);
    Picture picture = scene.playback.classic().picture();
    for (int pixel = 0; pixel < picture.width() * picture.height(); pixel++) {
      int column = pixel % picture.width();
      int row = pixel / picture.width();
      var item = picture.itemAt(column, row);
      if (item != null && item.id() == id) {
        scene.play(verb + ":" + column + "," + row);
        return;
      }
    }
    throw new AssertionError("Object " + id + " is not in view in " + scene.area());
  }
}
