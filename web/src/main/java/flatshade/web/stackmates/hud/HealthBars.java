package flatshade.web.stackmates.hud;

import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bar over everything in view that is in a fight. */
final class HealthBars {
  /** From the top of a body to the top of its hat, in cells. */
  static final double HEADROOM = 1.15;

  /** More bars than this hide the fight. */
  private static final int MOST = 20;

  private final Match match;
  private final Lens lens;
  private final @Nullable Team viewer;
  private final Pool<Bar> bars;
  private int shown;

  HealthBars(El layer, Match match, Lens lens, @Nullable Team viewer) {
    this.match = match;
    this.lens = lens;
    this.viewer = viewer;
    bars = new Pool<>(layer, "pin health line", Bar::new);
  }

  void update() {
    shown = 0;
    show(match.structures);
    show(match.vehicles);
    show(match.units);
    show(match.stacks);
    bars.finish();
  }

  private void show(List<? extends Actor> actors) {
    for (int i = 0; i < actors.size() && shown < MOST; i++) {
      Actor actor = actors.get(i);
      boolean hidden = actor instanceof Unit unit && (unit.vehicle != null || isCloaked(unit));
      if (!hidden
          && Readings.inCombat(match, actor)
          && lens.find(actor, Readings.height(actor) + HEADROOM)) {
        Bar bar = bars.next();
        bar.show(actor, Readings.rallyPercent(match, actor));
        lens.pin(bar.pin);
        shown++;
      }
    }
  }

  private boolean isCloaked(Unit unit) {
    return unit.cloaked && viewer != null && !match.sees(viewer, unit);
  }

  private static final class Bar {
    final Pin pin;
    private final Icon symbol;
    private final El meter;
    private @Nullable Team team;
    private int percent = -1;

    Bar(El line) {
      pin = new Pin(line);
      symbol = new Icon(line, "symbol");
      meter = line.div("meter");
    }

    void show(Actor actor, int mark) {
      pin.element.flag("building", actor instanceof Structure);
      meter.flag("marked", mark > 0).variable("--mark", mark);
      if (actor.team != team) {
        team = actor.team;
        symbol.symbol(team);
        Icon.tint(pin.element, team);
      }
      if (Readings.healthPercent(actor) != percent) {
        percent = Readings.healthPercent(actor);
        meter.variable("--fill", percent);
      }
    }
  }
}
