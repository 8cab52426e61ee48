package flatshade.freescape.games.castle;

import static flatshade.freescape.Situation.classic;
import static flatshade.freescape.Situation.inside;
import static flatshade.freescape.Situation.player;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.math.Angle;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.core.panel.Gauge;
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

  private static Playthrough room(String contents) {
    return Situation.of("castle-master", contents, "");
  }

  @Test
  void theUseKeyReachesOnlyWhatIsNearAndKeysAreCountedOnce() {
    Playthrough game = room("box at 63 1 74 size 3 3 1 colour red { on use: set 32 to 4 }");

    assertThat(game.play("use").messages()).containsExactly("Too far away");
    game.play("step+ forward*2 use*2");
    assertThat(game.bit(4)).isTrue();
    assertThat(inside(game).rules().gauges())
        .filteredOn(gauge -> gauge.id().equals("keys"))
        .extracting(Gauge::value)
        .containsExactly(1);
  }

  @Test
  void aSpiritDrainsStrengthUntilItIsDestroyed() {
    Playthrough game =
        room("marker spirit named ghost at 0 0 0\non shot: destroy ghost; increase 28")
            .play("wait:11");

    assertThat(game.shield()).isEqualTo(14);
    assertThat(game.play("fire wait:20").shield()).isEqualTo(14);
    assertThat(room("marker spirit at 0 0 0").play("wait:90").ending()).isEqualTo("strength");
  }

  @Test
  void spiritsLeftAloneWinAfterSixtyFourMinutes() {
    Playthrough game = room("").play("wait:3839");

    assertThat(game.ending()).isEmpty();
    assertThat(game.play("wait:1").ending()).isEqualTo("overrun");
  }

  @Test
  void aFloorThatGoesDropsThePlayerAtOnceAndALongFallCostsStrength() {
    Playthrough game =
        room(
            """
            box ledge at 10 1 10 size 5 9 5 colour red; entrance top at 12 10 12
            on shot: hide ledge
            """);
    inside(game).travel().jumpTo(1, game.object("top").id());

    assertThat(player(game.play("fire")).feet()).isEqualTo(1);
    assertThat(game.shield()).isEqualTo(11);
  }

  @Test
  void aBlockThatAppearsAroundThePlayerCrushesAndBitThirtyOneWins() {
    Playthrough trap =
        room("box block at 60 1 60 size 9 9 9 colour red hidden\non shot: show block");

    assertThat(trap.play("fire").ending()).isEqualTo("crushed");
    assertThat(room("on shot: set bit 31").play("fire").ending()).isEqualTo("won");
  }

  @Test
  void crawlingWalkingAndRunningHaveTheirOwnStrides() {
    assertThat(room("").play("lower forward").position().z()).isEqualTo(64.5 + 30 / 64.0);
    assertThat(room("").play("forward").position().z()).isEqualTo(64.5 + 60 / 64.0);
    assertThat(room("").play("step+ forward").position().z()).isEqualTo(64.5 + 240 / 64.0);
  }

  @Test
  void theRealGameIsPlayedFromTheStartIntoTheCastleAndThroughALockedDoor() {
    Playthrough game = realGame();

    walk(game, 64, 108);
    aim(game, "fire", 68.5, 94.5, 28);
    walk(game, 64, 93);
    assertThat(game.areaId()).isEqualTo(COURTYARD);

    walk(game, 44, 94);
    game.play("lower");
    aim(game, "use", 44, 100, 11);
    game.play("rise");
    assertThat(game.messages())
        .containsSequence(message(game, KEY_FOUND), message(game, NAME_OF_HUT));

    walk(game, 59, 14);
    walk(game, 59, 6);
    assertThat(game.areaId()).isEqualTo(OUTSIDE);
    walk(game, 64, 108, 108, 108, 110, 2, 122.5, 2.5);
    aim(game, "use", 122.5, 5, 1);
    assertThat(game.messages()).endsWith(message(game, DOOR_OPENS));
    walk(game, 122.5, 7);

    assertThat(game.areaId()).isEqualTo(LOCKED_HUT);
    assertThat(game.ending()).isEmpty();
  }

  @Test
  void withoutItsKeyTheRealDoorStaysShut() {
    Playthrough game = realGame();

    walk(game, 108, 108, 110, 2, 122.5, 2.5);
    aim(game, "use", 122.5, 5, 1);
    walk(game, 122.5, 7);

    assertThat(game.messages()).contains(message(game, WRONG_KEY), message(game, DOOR_LOCKED));
    assertThat(game.areaId()).isEqualTo(OUTSIDE);
  }

  private static String message(Playthrough game, int number) {
    return inside(game).world().messages().get(number - 1);
  }

  private static Playthrough realGame() {
    byte[] disc = RealFiles.bytes("data/castle-master-cpc.dsk");
    return Playthrough.start(Worlds.open(disc, "disc"));
  }

  /** Walks to each X, Z in turn, giving up on going through a door or after 200 steps. */
  private static void walk(Playthrough game, double... route) {
    int arrivals = inside(game).travel().arrivals();
    for (int i = 0; i < route.length; i += 2) {
      double near = 0.6 * inside(game).state().area().scale();
      for (int steps = 0; steps < 200 && inside(game).travel().arrivals() == arrivals; steps++) {
        if (Math.hypot(route[i] - game.position().x(), route[i + 1] - game.position().z()) > near) {
          turnTo(game, route[i], route[i + 1]);
          game.play("forward");
        }
      }
    }
  }

  private static void turnTo(Playthrough game, double x, double z) {
    double heading = Angle.heading(x - game.position().x(), z - game.position().z());
    long turns = Math.round(Angle.signed(heading - game.heading()) / 10);
    game.play((turns < 0 ? "left*" : "right*") + Math.abs(turns));
  }

  /** Faces a place, and fires at or uses a pixel that shows the object. */
  private static void aim(Playthrough game, String verb, double x, double z, int id) {
    turnTo(game, x, z);
    Picture picture = classic(game).picture();
    for (int pixel = 0; pixel < picture.width() * picture.height(); pixel++) {
      int column = pixel % picture.width();
      int row = pixel / picture.width();
      var item = picture.itemAt(column, row);
      if (item != null && item.id() == id) {
        game.play(verb + ":" + column + "," + row);
        return;
      }
    }
    throw new AssertionError("Object " + id + " is not in view in " + game.area());
  }
}
