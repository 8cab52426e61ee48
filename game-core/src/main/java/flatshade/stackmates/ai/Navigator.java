package flatshade.stackmates.ai;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;

/** Steers any of a team's units along routes, as the built-in bots steer theirs. */
public final class Navigator {
  private final Match match;
  @Cache private final RouteFinders finders;
  private final Rng rng;
  private final List<Unit> units = new ArrayList<>();
  private final List<Legs> legs = new ArrayList<>();

  Navigator(Match match, RouteFinders finders, Rng rng) {
    this.match = match;
    this.finders = finders;
    this.rng = rng;
  }

  /** Call once a tick, before asking the way. */
  public void refresh() {
    finders.refresh();
    for (int i = units.size() - 1; i >= 0; i--) {
      if (units.get(i).gone) {
        units.remove(i);
        legs.remove(i);
      }
    }
  }

  /** This tick's movement towards a point, which is none once it is within range. */
  public Command towards(Unit unit, double x, double z, double range) {
    if (!units.contains(unit)) {
      units.add(unit);
      legs.add(legsFor(unit));
    }
    Legs own = legs.get(units.indexOf(unit));
    own.stop();
    own.goTo(x, own.groundAt(x, z), z, range);
    own.escapeJams();
    // A jump is a fresh press, so it is let go in between.
    boolean jumps = own.jumps && !unit.command.has(Controls.JUMP);
    return Command.move(Numbers.round(own.x * Command.FULL), Numbers.round(own.z * Command.FULL))
        .pressing(jumps ? Controls.JUMP : 0);
  }

  public boolean canReach(Unit unit, double x, double z) {
    Legs own = legsFor(unit);
    return own.canReach(x, own.groundAt(x, z), z);
  }

  /** The trigger is the bot's own, so these legs shoot no switch. */
  private Legs legsFor(Unit unit) {
    return new Legs(match, finders, unit, rng, false);
  }

  public void sync(MatchLedger ledger) {
    rng.sync(ledger);
    List<Unit> before = new ArrayList<>(units);
    ledger.entities("steered", units);
    if (!units.equals(before)) {
      legs.clear();
      for (Unit unit : units) {
        legs.add(legsFor(unit));
      }
    }
    for (Legs each : legs) {
      each.sync(ledger);
    }
  }
}
