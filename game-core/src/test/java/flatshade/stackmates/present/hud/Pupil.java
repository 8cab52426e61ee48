package flatshade.stackmates.present.hud;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Does exactly what the lesson says, after a second spent reading each new step. */
final class Pupil {
  private static final int READING_TICKS = Match.TICKS_PER_SECOND;
  private static final int PATIENCE_TICKS = 120 * Match.TICKS_PER_SECOND;

  final Stackmates game;
  final Match match;
  final Lesson lesson;
  final List<Lesson.Step> steps = new ArrayList<>();
  private int stepTick;

  Pupil(int seed) {
    game = Stackmates.start(Lesson.SETUP.with("seed", seed));
    match = game.match();
    lesson = new Lesson(match);
  }

  Unit unit() {
    return match.seats.get(0).unit;
  }

  /** Returns the seconds played so far. */
  double obeyUntil(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      if (match.ticks > PATIENCE_TICKS) {
        throw new AssertionError("Stuck after " + steps);
      }
      send(match.ticks - stepTick < READING_TICKS ? Command.IDLE : obey());
    }
    return match.ticks / (double) Match.TICKS_PER_SECOND;
  }

  void send(Command command) {
    game.tick(List.of(command));
    lesson.tick();
    if (steps.isEmpty() || steps.get(steps.size() - 1) != lesson.step()) {
      steps.add(lesson.step());
      stepTick = match.ticks;
    }
  }

  private Command obey() {
    int button = lesson.step().button;
    if (lesson.pointing()) {
      double pace = Command.FULL / unit().distanceTo(lesson.x(), lesson.z());
      return Command.move(
          Numbers.round((lesson.x() - unit().x) * pace),
          Numbers.round((lesson.z() - unit().z) * pace));
    }
    if (button <= 0 || match.ticks % 20 != 0) {
      return Command.IDLE;
    }
    return Command.press(button)
        .choosing(button == Controls.ORDER ? Controls.order(Order.Kind.FOLLOW, false) : 0);
  }
}
