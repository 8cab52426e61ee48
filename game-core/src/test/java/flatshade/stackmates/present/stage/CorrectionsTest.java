package flatshade.stackmates.present.stage;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Vec3;
import flatshade.net.Dialer;
import flatshade.net.Network;
import flatshade.net.Page;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.online.OnlineMatch;
import flatshade.stackmates.online.Plans;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One player swerves about, and another watches them, each with a round trip of 100 ms. */
class CorrectionsTest {
  private static final float FRAME_SECONDS = 1 / 60f;

  private final Network net = new Network();
  private final Rng dice = new Rng(1);
  private final Page<Stackmates, Event> watcher = enter(Dialer.NEW_ROOM);
  private final Page<Stackmates, Event> runner = enter(watcher.client.roomId());
  private final Trail eased = new Trail();
  private final Trail bare = new Trail();
  private final Corrections corrections;

  /** How far something moves from each frame to the next. */
  private static final class Trail {
    final List<Double> steps = new ArrayList<>();
    Vec3 last;

    void add(Vec3 place) {
      if (last != null) {
        steps.add(Numbers.length(place.x - last.x, place.z - last.z));
      }
      last = new Vec3().set(place);
    }

    double step(int percentile) {
      return steps.stream().sorted().toList().get((steps.size() - 1) * percentile / 100);
    }

    @Override
    public String toString() {
      return "median %.2f, 99th percentile %.2f, longest %.2f"
          .formatted(step(50), step(99), step(100));
    }
  }

  CorrectionsTest() {
    watcher.client.plan(
        Plans.of(Setup.EMPTY.with("teams", "you,friend").with("start-size", 1), ""));
    watcher.client.start(0);
    net.run(2_000);
    corrections = new Corrections(watcher.play.shown().match());
    watcher.beforeRollback = corrections::note;
    watcher.afterRollback = corrections::compare;
    watcher.eachFrame = this::draw;
  }

  @Test
  void aWrongGuessIsGlidedOverAndLeavesNothingBehind() {
    Unit unit = runner.play.shown().match().seats.get(1).unit;

    for (int turn = 0; turn < 40; turn++) {
      double heading = unit.headingTo(unit.team.pad) + dice.between(-90, 90);
      Command run =
          Command.move(
              Numbers.round(Command.FULL * Angle.sin(heading)),
              Numbers.round(Command.FULL * Angle.cos(heading)));
      runner.hands = seat -> run;
      net.run(dice.between(250, 750));
    }
    System.out.printf(
        "Cells a frame, over %d frames: %s; with no easing, %s%n", eased.steps.size(), eased, bare);
    assertThat(bare.step(100)).isGreaterThan(4 * bare.step(50));
    assertThat(eased.step(100)).isLessThan(bare.step(100) / 2);

    runner.hands = seat -> Command.IDLE;
    net.run(600);
    assertThat(eased.last).usingRecursiveComparison().isEqualTo(bare.last);
  }

  private void draw() {
    Unit unit = watcher.play.shown().match().seats.get(1).unit;
    double blend = watcher.play.blend();
    Vec3 place =
        new Vec3()
            .set(
                (float) Numbers.lerp(unit.previousX, unit.x, blend),
                0,
                (float) Numbers.lerp(unit.previousZ, unit.z, blend));
    bare.add(place);
    corrections.apply(unit, place);
    eased.add(place);
    corrections.advance(FRAME_SECONDS);
  }

  private Page<Stackmates, Event> enter(String room) {
    return net.settled(
        new Page<>(net, net.route().lag(100, 10, 0), net.visitor("", 1), room, OnlineMatch::new));
  }
}
