package flatshade.stackmates.rules.building;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.combat.Aim;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Throws crates and tokens, and foretells where they will come down. */
public final class Throwing {
  private static final double SHORTEST_THROW = 2;
  private static final double UNAIMED_THROW = 5;
  private static final double THROW_SECONDS = 0.42;
  private static final double THROW_SECONDS_PER_CELL = 0.035;
  private static final double ROLL_AFTER_THROW = 0.15;
  private static final int LONGEST_FLIGHT = 120;

  /** A throw within this many degrees of a pad goes to it, unless it was pointed elsewhere. */
  private static final double THROW_ASSIST = 25;

  /** A thrown crate touches a slot when its centre is this near the pad's, on both axes. */
  private static final double CATCH = 1.45;

  private final MatchState match;
  private final Physics physics;
  private final Health health;
  private final Loads loads;
  private final Workshop workshop;
  @Cache private final Aim landing = new Aim();
  @Cache private final Aim caught = new Aim();
  @Cache private final Crate rehearsal = new Crate(false);
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Throwing(
      MatchState match, Physics physics, Health health, Loads loads, Workshop workshop) {
    this.match = match;
    this.physics = physics;
    this.health = health;
    this.loads = loads;
    this.workshop = workshop;
  }

  public void hurl(Unit unit) {
    Load load = requireNonNull(unit.carried);
    launch(load, unit);
    unit.handOver();
    load.enter(Load.State.THROWN, match.ticks);
    if (load instanceof Crate crate) {
      crate.bonked = false;
    }
    unit.yaw = Angle.heading(load.vx, load.vz);
    unit.reload = Math.max(unit.reload, match.balance.kickTicks);
    match.events.add(new Event.Thrown(match.ticks, load.spot(), load.id, unit.id));
  }

  private void launch(Load load, Unit unit) {
    Command command = unit.command;
    double heading =
        Controls.aims(command) ? Angle.heading(command.aimX(), command.aimY()) : unit.yaw;
    double wanted =
        Controls.aims(command)
            ? unit.distanceTo(Controls.aimedX(unit), Controls.aimedZ(unit))
            : UNAIMED_THROW;
    double distance = Numbers.clamp(wanted, SHORTEST_THROW, Measures.THROW_RANGE);
    double x = unit.x + Angle.sin(heading) * distance;
    double z = unit.z + Angle.cos(heading) * distance;
    landing.set(x, match.terrain.groundOr(unit.y, x, unit.y + Place.HEADROOM, z), z);
    if (unit.carried instanceof Crate) {
      bendTowardsPad(unit, heading);
    }
    load.moveTo(unit.x, unit.y + unit.height, unit.z);
    if (physics.isInsideSolid(load)) {
      loads.leaveHands(load, unit);
    }
    double seconds = THROW_SECONDS + THROW_SECONDS_PER_CELL * distance;
    physics.launch(load, landing.x, landing.y, landing.z, seconds);
  }

  private void bendTowardsPad(Unit unit, double heading) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      double offAim = Angle.signed(unit.headingTo(pad) - heading);
      boolean meant =
          Controls.points(unit.command)
              ? Geometry.gapToSquare(landing.x, landing.z, pad.x, pad.z, CATCH) == 0
              : Math.abs(offAim) <= THROW_ASSIST
                  && unit.distanceTo(pad) <= Measures.THROW_RANGE + 1;
      if (meant && Reach.canStackOn(pad, unit.team)) {
        int planned = pad.planSlots(unit.team) & ~pad.slots();
        int slot =
            planned != 0 && !Controls.points(unit.command)
                ? Integer.numberOfTrailingZeros(planned)
                : nearestFreeSlot(pad, landing.x, landing.z);
        landing.set(pad.slotX(slot), pad.slotY(slot), pad.slotZ(slot));
      }
    }
  }

  public void fly(Load load) {
    physics.move(load, false);
    Unit thrower = requireNonNull(load.handler);
    if (load instanceof Crate crate) {
      Pad pad = catcher(crate, thrower.team, caught);
      if (pad != null) {
        workshop.stack(crate, pad, caught.slot);
        return;
      }
      bonk(crate, thrower);
    }
    if (load.grounded) {
      load.vx *= ROLL_AFTER_THROW;
      load.vz *= ROLL_AFTER_THROW;
      match.events.add(new Event.LoadLanded(match.ticks, load.spot(), load.id));
      loads.loosen(load);
    }
    loads.checkLost(load);
  }

  /** The pad that a flying crate touches, if any; the slot that takes it is put in an aim. */
  private @Nullable Pad catcher(Crate crate, Team team, Aim into) {
    for (int i = 0; i < match.pads.size() && crate.vy <= 0; i++) {
      Pad pad = match.pads.get(i);
      int column = Slots.columnAt(crate.x - pad.x, crate.z - pad.z);
      double aboveStack = crate.y - pad.y - pad.columnHeight(column);
      if (Reach.canStackOn(pad, team)
          && Geometry.gapToSquare(crate.x, crate.z, pad.x, pad.z, CATCH) == 0
          && aboveStack <= Measures.STEP_HEIGHT
          && crate.y > pad.y - 1) {
        int slot = nearestFreeSlot(pad, crate.x, crate.z);
        into.set(pad.slotX(slot), pad.slotY(slot), pad.slotZ(slot));
        into.pad = pad;
        into.slot = slot;
        return pad;
      }
    }
    return null;
  }

  private static int nearestFreeSlot(Pad pad, double x, double z) {
    int best = Slots.NONE;
    double bestDistance = Double.MAX_VALUE;
    for (int column = 0; column < Slots.COLUMNS; column++) {
      int slot = Slots.lowestFree(pad.slots(), column);
      double distance = Numbers.length(pad.slotX(column) - x, pad.slotZ(column) - z);
      if (slot != Slots.NONE && distance < bestDistance) {
        best = slot;
        bestDistance = distance;
      }
    }
    return best;
  }

  private void bonk(Crate crate, Unit thrower) {
    match.grid.search(crate.x, crate.z, crate.radius, nearby);
    for (int i = 0; i < nearby.size() && !crate.bonked; i++) {
      if (nearby.get(i) instanceof Unit unit
          && unit.isEnemyOf(thrower.team)
          && unit.overlapsInHeight(crate)) {
        crate.bonked = true;
        thrower.team.count(Stat.BONKS, 1);
        health.hurt(unit, match.balance.bonkDamage, thrower);
        loads.fumble(unit);
      }
    }
  }

  /** Throws a stand-in by the same rules, and reports where it came down. */
  public Aim landing(Unit unit) {
    Load load = unit.carried;
    rehearsal.radius = load == null ? unit.radius : load.radius;
    rehearsal.height = load == null ? unit.radius : load.height;
    launch(rehearsal, unit);
    for (int i = 0; i < LONGEST_FLIGHT && !rehearsal.grounded; i++) {
      physics.move(rehearsal, false);
      if (load instanceof Crate && catcher(rehearsal, unit.team, landing) != null) {
        return landing;
      }
      if (physics.isLost(rehearsal)) {
        break;
      }
    }
    return landing.set(rehearsal.x, rehearsal.y, rehearsal.z);
  }
}
