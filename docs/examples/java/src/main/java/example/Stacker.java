package example;

import flatshade.engine.play.Command;
import flatshade.stackmates.Bot;
import flatshade.stackmates.Lookout;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.match.Act;
import flatshade.stackmates.match.ActorView;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.RecipePlan;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.pad.Recipe;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a third team-mate and then heavy weapons, and sends whoever is armed to attack. */
public class Stacker implements Bot {
  @Override
  public Command command(UnitView unit, Lookout lookout) {
    PadView pad = lookout.team().pad();
    if (pad == null || (unit.armed() && unit.carried() == null)) {
      return attack(unit, lookout);
    }
    Recipe recipe = lookout.team().units().size() < 3 ? Recipe.TEAMMATE : Recipe.HEAVY;
    RecipePlan plan = pad.plan(recipe);
    if (plan.finished() || !plan.toLift().isEmpty()) {
      // Kicking clears the pad of what is in the way, too.
      return work(unit, lookout, lookout.kick(unit), "open", Controls.KICK, pad.x(), pad.z());
    }
    if (unit.carried() == null) {
      return fetch(unit, lookout);
    }
    int slot = plan.toFill().get(0);
    return work(
        unit,
        lookout,
        lookout.action(unit),
        "stack",
        Controls.ACT,
        pad.slotX(slot),
        pad.slotZ(slot));
  }

  private static Command fetch(UnitView unit, Lookout lookout) {
    Optional<LoadView> nearest =
        lookout.crates().stream()
            .filter(LoadView::loose)
            .min(Comparator.comparingDouble(unit::distanceTo));
    if (nearest.isPresent()) {
      LoadView crate = nearest.get();
      return work(unit, lookout, lookout.action(unit), "lift", Controls.ACT, crate.x(), crate.z());
    }
    if (lookout.dropZones().isEmpty()) {
      return attack(unit, lookout);
    }
    Spot zone = lookout.dropZones().get(0);
    return lookout.towards(unit, zone.x(), zone.z(), 3);
  }

  /** Walks to a place, and presses a button once it would do what is wanted. */
  private static Command work(
      UnitView unit, Lookout lookout, Act offered, String verb, int button, double x, double z) {
    Command walk = unit.aimAt(lookout.towards(unit, x, z, 1), x, z);
    // A button counts when it goes down, so it is let go on every other tick.
    boolean presses = offered.verb().equals(verb) && unit.distanceTo(x, z) < 3;
    return presses && lookout.ticks() % 2 == 0 ? walk.pressing(button) : walk;
  }

  private static Command attack(UnitView unit, Lookout lookout) {
    Optional<ActorView> nearest =
        Stream.<ActorView>concat(lookout.enemies().stream(), lookout.buildings().stream())
            .filter(actor -> actor.health() > 0 && !actor.team().isAlliedWith(unit.team()))
            .min(Comparator.comparingDouble(unit::distanceTo));
    if (nearest.isEmpty()) {
      return Command.IDLE;
    }
    double x = nearest.get().x();
    double z = nearest.get().z();
    Command chase = unit.aimAt(lookout.towards(unit, x, z, 1 + unit.range() / 2), x, z);
    boolean fires = unit.distanceTo(x, z) < unit.range() && !lookout.friendInLine(unit, x, z);
    return fires ? chase.pressing(Controls.FIRE) : chase;
  }
}
