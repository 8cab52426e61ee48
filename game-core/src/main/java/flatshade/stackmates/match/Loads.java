package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.stackmates.pad.Slots;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lifting, carrying, throwing and the fall of crates and tokens. */
final class Loads {
  static final double PARACHUTE_SPEED = 3.6;

  private static final double FRICTION = 0.7;
  private static final double ARM_LENGTH = 1;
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

  private static final double FUMBLE_HOP = 5;
  private static final int SETTLE_EVERY = 8;

  private final Match match;
  private final Aim landing = new Aim();
  private final Aim caught = new Aim();
  private final Crate rehearsal = new Crate(false);
  private final List<Entity> nearby = new ArrayList<>();

  Loads(Match match) {
    this.match = match;
  }

  void tick() {
    for (int i = 0; i < match.crates.size(); i++) {
      tick(match.crates.get(i));
    }
    for (int i = 0; i < match.tokens.size(); i++) {
      tick(match.tokens.get(i));
    }
  }

  private void tick(Load load) {
    if (load.gone) {
      return;
    }
    switch (load.state) {
      case FALLING -> drift(load);
      case LOOSE -> lie(load);
      case THROWN -> fly(load);
      case CARRIED -> {
        Unit holder = requireNonNull(load.handler);
        load.moveTo(holder.x, holder.y + holder.height, holder.z);
        load.yaw = holder.yaw;
      }
      case STACKED, HAULED -> {}
    }
  }

  private void drift(Load load) {
    load.y = Math.max(load.landingY, load.y - PARACHUTE_SPEED * Match.SECONDS_PER_TICK);
    if (load.y == load.landingY) {
      match.events.add(Event.Kind.LOAD_LANDED, load);
      loosen(load);
      freeFromWalls(load);
    }
  }

  private void lie(Load load) {
    if (!load.grounded || load.vx != 0 || load.vz != 0) {
      match.terrain.move(load, load instanceof Token);
      Movement.approach(load, 0, 0, load.grounded ? FRICTION : 0);
      match.grid.file(load);
      match.crowding.settle(load);
      checkLost(load);
    } else if ((match.ticks + load.id) % SETTLE_EVERY == 0) {
      match.crowding.settle(load);
    }
  }

  private void fly(Load load) {
    match.terrain.move(load, false);
    Unit thrower = requireNonNull(load.handler);
    if (load instanceof Crate crate) {
      Pad pad = catcher(crate, thrower.team, caught);
      if (pad != null) {
        match.workshop.stack(crate, pad, caught.slot);
        return;
      }
      bonk(crate, thrower);
    }
    if (load.grounded) {
      load.vx *= ROLL_AFTER_THROW;
      load.vz *= ROLL_AFTER_THROW;
      match.events.add(Event.Kind.LOAD_LANDED, load);
      loosen(load);
    }
    checkLost(load);
  }

  /** The pad that a flying crate touches, if any; the slot that takes it is put in an aim. */
  private @Nullable Pad catcher(Crate crate, Team team, Aim into) {
    for (int i = 0; i < match.pads.size() && crate.vy <= 0; i++) {
      Pad pad = match.pads.get(i);
      int column = Slots.columnAt(crate.x - pad.x(), crate.z - pad.z());
      double aboveStack = crate.y - pad.y() - pad.columnHeight(column);
      if (Reach.canStackOn(pad, team)
          && Geometry.gapToSquare(crate.x, crate.z, pad.x(), pad.z(), CATCH) == 0
          && aboveStack <= Balance.STEP_HEIGHT
          && crate.y > pad.y() - 1) {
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
        match.damage.hurt(unit, Balance.BONK_DAMAGE, thrower);
        fumble(unit);
      }
    }
  }

  private void checkLost(Load load) {
    if (match.terrain.isLost(load)) {
      match.events.add(Event.Kind.SPLASHED, load);
      match.roster.retire(load);
    }
  }

  void loosen(Load load) {
    load.enter(Load.State.LOOSE, match.ticks);
    match.grid.file(load);
  }

  void freeFromWalls(Entity entity) {
    if (match.terrain.isInsideSolid(entity)
        && !match.terrain.standNear(entity, entity.x, entity.y, entity.z)) {
      match.events.add(Event.Kind.SPLASHED, entity);
      match.roster.retire(entity);
    } else if (entity.square != Grid.OUTSIDE) {
      match.grid.file(entity);
    }
  }

  void lift(Unit unit, Load load) {
    unit.carried = load;
    // A shot fired just before must not come back as a throw.
    unit.presses.take(Controls.FIRE);
    load.handler = unit;
    load.setVelocity(0, 0, 0);
    load.enter(Load.State.CARRIED, match.ticks);
    match.grid.remove(load);
    match.events.add(Event.Kind.LIFTED, load).by(unit).of(unit.team);
  }

  void putDown(Unit unit) {
    Load load = release(unit);
    match.terrain.shove(load, Angle.sin(unit.yaw) * ARM_LENGTH, Angle.cos(unit.yaw) * ARM_LENGTH);
    loosen(load);
    match.events.add(Event.Kind.PUT_DOWN, load).by(unit).of(unit.team);
  }

  /** Makes a unit drop whatever it carries. */
  void fumble(Unit unit) {
    if (unit.carried != null) {
      Load load = release(unit);
      load.setVelocity(0, FUMBLE_HOP, 0);
      loosen(load);
    }
  }

  private Load release(Unit unit) {
    Load load = requireNonNull(unit.carried);
    unit.carried = null;
    leaveHands(load, unit);
    load.grounded = unit.grounded;
    return load;
  }

  /** A load is a little wider than its carrier, so beside a wall it has to start further out. */
  private void leaveHands(Load load, Unit unit) {
    load.moveTo(unit.x, unit.y, unit.z);
    if (match.terrain.isInsideSolid(load)) {
      match.terrain.standNear(load, unit.x, unit.y, unit.z);
    }
  }

  void hurl(Unit unit) {
    Load load = requireNonNull(unit.carried);
    launch(load, unit);
    unit.carried = null;
    load.enter(Load.State.THROWN, match.ticks);
    if (load instanceof Crate crate) {
      crate.bonked = false;
    }
    unit.yaw = Angle.heading(load.vx, load.vz);
    unit.reload = Math.max(unit.reload, Balance.KICK_TICKS);
    match.events.add(Event.Kind.THROWN, load).by(unit).of(unit.team);
  }

  private void launch(Load load, Unit unit) {
    Command command = unit.command;
    double heading =
        Controls.aims(command) ? Angle.heading(command.aimX(), command.aimY()) : unit.yaw;
    double wanted =
        Controls.aims(command)
            ? unit.distanceTo(Controls.aimedX(unit), Controls.aimedZ(unit))
            : UNAIMED_THROW;
    double distance = Numbers.clamp(wanted, SHORTEST_THROW, Balance.THROW_RANGE);
    double x = unit.x + Angle.sin(heading) * distance;
    double z = unit.z + Angle.cos(heading) * distance;
    double ground = match.terrain.groundAt(x, unit.y + Place.HEADROOM, z);
    landing.set(x, ground == Terrain.NO_GROUND ? unit.y : ground, z);
    if (unit.carried instanceof Crate) {
      bendTowardsPad(unit, heading);
    }
    load.moveTo(unit.x, unit.y + unit.height, unit.z);
    if (match.terrain.isInsideSolid(load)) {
      leaveHands(load, unit);
    }
    double seconds = THROW_SECONDS + THROW_SECONDS_PER_CELL * distance;
    Geometry.launch(load, landing.x, landing.y, landing.z, seconds);
  }

  private void bendTowardsPad(Unit unit, double heading) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      double offAim = Angle.signed(Angle.heading(pad.x() - unit.x, pad.z() - unit.z) - heading);
      boolean meant =
          Controls.points(unit.command)
              ? Geometry.gapToSquare(landing.x, landing.z, pad.x(), pad.z(), CATCH) == 0
              : Math.abs(offAim) <= THROW_ASSIST
                  && unit.distanceTo(pad.x(), pad.z()) <= Balance.THROW_RANGE + 1;
      if (meant && Reach.canStackOn(pad, unit.team)) {
        int planned = pad.team().planSlots() & ~pad.slots();
        int slot =
            planned != 0 && !Controls.points(unit.command)
                ? Integer.numberOfTrailingZeros(planned)
                : nearestFreeSlot(pad, landing.x, landing.z);
        landing.set(pad.slotX(slot), pad.slotY(slot), pad.slotZ(slot));
      }
    }
  }

  /** Throws a stand-in by the same rules, and reports where it came down. */
  Aim landing(Unit unit) {
    Load load = unit.carried;
    rehearsal.radius = load == null ? rehearsal.radius : load.radius;
    rehearsal.height = load == null ? rehearsal.height : load.height;
    launch(rehearsal, unit);
    for (int i = 0; i < LONGEST_FLIGHT && !rehearsal.grounded; i++) {
      match.terrain.move(rehearsal, false);
      if (load instanceof Crate && catcher(rehearsal, unit.team, landing) != null) {
        return landing;
      }
      if (match.terrain.isLost(rehearsal)) {
        break;
      }
    }
    return landing.set(rehearsal.x, rehearsal.y, rehearsal.z);
  }
}
