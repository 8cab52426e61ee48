package flatshade.stackmates.present.hud;

import flatshade.engine.play.Command;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;

/** One player in the yard, and all that their bulletin has said. */
final class Watched {
  final Scenario yard;
  final Match match;
  final Unit unit;
  final List<String> discovered = new ArrayList<>();
  final List<String> tipsRead = new ArrayList<>();
  private final Bulletin bulletin;
  private final List<Line> lines = new ArrayList<>();

  Watched(String text, String teams, double x, List<String> knownTips) {
    yard = Scenario.inYard(text, teams);
    match = yard.game().match();
    yard.addUnit(0, "rivet", x, 0);
    yard.run(1);
    unit = match.seats.get(0).unit;
    bulletin =
        new Bulletin(
            match,
            match.seats.get(0),
            new Marks(List.of(), discovered::add),
            new Marks(knownTips, tipsRead::add));
  }

  /** In the open, ten cells east of the pad. */
  Watched() {
    this("", "you,idle", 10, List.of());
  }

  void press(int button) {
    tick(Command.press(button));
    run(0.2);
  }

  void run(double seconds) {
    for (int i = 0; i < seconds * Match.TICKS_PER_SECOND; i++) {
      tick(Command.IDLE);
    }
  }

  private void tick(Command command) {
    yard.tick(command);
    bulletin.tick();
    if (lines.isEmpty() || !lines.get(lines.size() - 1).equals(bulletin.line())) {
      lines.add(bulletin.line());
    }
  }

  /** Lifts a new crate, or with a name an ingredient. */
  void lift(String ingredient) {
    if (ingredient.isEmpty()) {
      yard.addCrate(unit.x + 1, unit.z);
    } else {
      yard.addIngredient(ingredient, unit.x + 1, unit.z);
    }
    tick(Command.press(Controls.ACT).aiming(Controls.aimUnits(1), 0));
    run(0.2);
  }

  Preview preview() {
    return Preview.of(unit, match.action(unit));
  }

  List<String> said(Line.Kind kind) {
    return lines.stream()
        .filter(line -> line.kind() == kind)
        .map(line -> line.text().toString())
        .toList();
  }
}
