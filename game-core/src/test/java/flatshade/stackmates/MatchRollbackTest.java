package flatshade.stackmates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.state.Listing;
import flatshade.engine.state.Snapshot;
import flatshade.stackmates.Sampler.Sample;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.modes.Modes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/**
 * A match that is put back at random, in the same game or a fresh one, plays as a straight run
 * does. A failure means that something which affects play is missing from a {@code sync}, or that a
 * cache is not rebuilt.
 */
@PropertyDefaults(tries = 1, shrinking = ShrinkingMode.OFF)
class MatchRollbackTest {
  private static final int MATCH_TICKS = 2000;
  private static final int MISSION_TICKS = 1200;
  private static final int TICKS_BETWEEN_RESTORES = 80;
  private static final int TICKS_BETWEEN_LOOKS = 10;
  private static final int LONGEST_DETOUR = 40;

  @Property(seed = "13")
  void inEveryArenaAndMode(@ForAll int seed) {
    Rng rng = new Rng(seed);
    Sampler.matches(rng).forEach(match -> assertRollsBack(match, MATCH_TICKS, rng));
  }

  @Property(seed = "13")
  void inEveryMission(@ForAll int seed) {
    Rng rng = new Rng(seed);
    Sampler.missions(rng).forEach(mission -> assertRollsBack(mission, MISSION_TICKS, rng));
  }

  @Property(tries = 2, seed = "13")
  void withEveryClassWeaponAndVehicle(@ForAll int seed) {
    Rng rng = new Rng(seed);
    assertRollsBack(Sampler.brawl(rng), MISSION_TICKS, rng);
  }

  @Property(seed = "13")
  void withScriptsPausedInMidRun(@ForAll int seed) {
    Rng rng = new Rng(seed);
    assertThat(assertRollsBack(Sampler.scripted(rng), MATCH_TICKS, rng))
        .as("restores while a script was waiting")
        .isGreaterThan(3);
  }

  @Property(tries = 2, seed = "13")
  void withBotsInMidLeapOrOnTheirWayToASwitch(@ForAll int seed) {
    Rng rng = new Rng(seed);
    assertRollsBack(Sampler.obstacleCourse(rng), MATCH_TICKS, rng);
  }

  /** Gives the number of restores that fell between the two sounds of a waiting script. */
  private static int assertRollsBack(Sample sample, int ticks, Rng rng) {
    List<List<Command>> commands = Sampler.commands(rng, ticks);
    Stackmates straight = sample.start();
    Stackmates game = sample.start();
    List<byte[]> past = new ArrayList<>(List.of(game.snapshot()));
    boolean waiting = false;
    int inMidScript = 0;
    for (int tick = 0; tick < ticks && !straight.ended(); tick++) {
      if (rng.below(TICKS_BETWEEN_RESTORES) == 0) {
        byte[] snapshot = game.snapshot();
        if (rng.chance(0.2)) {
          game = sample.start();
        } else if (rng.chance(0.3)) {
          game.restore(rng.pick(past));
        }
        Sampler.commands(rng, rng.below(LONGEST_DETOUR)).forEach(game::tick);
        game.restore(snapshot);
        assertSame(game, straight, sample + ", on being restored");
        past.add(snapshot);
        inMidScript += waiting ? 1 : 0;
      }
      straight.tick(commands.get(tick));
      game.tick(commands.get(tick));
      if (!game.events().equals(straight.events())) {
        assertThat(game.events()).as("%s, tick %d", sample, tick).isEqualTo(straight.events());
      }
      if (tick % TICKS_BETWEEN_LOOKS == 0) {
        assertSame(game, straight, sample.toString());
      }
      for (Event event : straight.events()) {
        if (event instanceof Event.Sounded sounded) {
          waiting = sounded.equals(new Event.Sounded(sounded.tick(), Sampler.PAUSED));
        }
      }
    }
    assertSame(game, straight, sample + ", at the end");
    assertThat(game.hash()).isEqualTo(straight.hash());
    assertThat(game.verdict()).isEqualTo(straight.verdict());
    return inMidScript;
  }

  private static void assertSame(Stackmates game, Stackmates straight, String when) {
    if (!Arrays.equals(game.snapshot(), straight.snapshot())) {
      throw new AssertionError(
          "%s, tick %d: %s"
              .formatted(when, straight.ticks(), Listing.firstDifference(straight, game)));
    }
  }

  @Test
  void aSnapshotThatIsRefusedAtItsVeryEndChangesNothingEither() {
    Rng rng = new Rng(13);
    Sample brawl = Sampler.brawl(rng);
    Stackmates game = brawl.start();
    Stackmates straight = brawl.start();
    int identity = Identity.of(game.match());
    byte[] overlong =
        Snapshot.of(
            ledger -> {
              game.sync(ledger);
              ledger.number("surplus", 0);
            },
            identity);
    for (List<Command> commands : Sampler.commands(rng, 400)) {
      game.tick(commands);
      straight.tick(commands);
      if (game.ticks() % 100 == 1) {
        assertThatThrownBy(() -> game.restore(overlong)).hasMessageContaining("length");
      }
      assertSame(game, straight, "after a refusal");
    }
  }

  @Test
  void aSnapshotThatIsDamagedOrOfAnotherGameIsRefusedAndChangesNothing() {
    Setup setup = Setup.EMPTY.with("teams", "easy,easy");
    Stackmates game = Stackmates.start(setup);
    byte[] damaged = game.snapshot();
    damaged[damaged.length / 2] ^= 1;
    game.tick(List.of());
    byte[] before = game.snapshot();

    assertThatThrownBy(() -> game.restore(damaged))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("damaged");
    assertThatThrownBy(() -> game.restore(new byte[0])).hasMessageContaining("cut short");
    for (Setup other :
        List.of(
            setup.with("teams", "easy,hard"),
            setup.with("mode", Modes.ids().get(1)),
            setup.with("arena", Library.arenas().get(1).id()),
            setup.with("team-size", 9))) {
      assertThatThrownBy(() -> game.restore(Stackmates.start(other).snapshot()))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("another setup");
    }
    assertThat(game.snapshot()).isEqualTo(before);
  }
}
