package flatshade.stackmates.rules.building;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.building.Prompt.Verb;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the action and kick buttons would do. The tick and the on-screen prompt both ask
 * here, so they cannot disagree. Of the things in reach, the one nearest the unit's hands wins, or
 * the one nearest the pointer if it points close by.
 */
public final class Reach {
  private static final double HANDS_AHEAD = 0.7;

  /** A pointer further off than this is aiming a gun, not choosing a crate. */
  private static final double POINTING_RANGE = 4.2;

  /** A pointer this near a pad's centre, on both axes, chooses a column. */
  private static final double POINTING_AT_PAD = 1.5;

  private static final double HIGHEST_REACH = 1.6;
  private static final int LOOSELY_HELD = 2;

  /** Head starts, in cells, that settle a close call the way a player would want. */
  private static final double SAME_COLUMN_BIAS = 0.15;

  private static final double ENEMY_BIAS = 1.5;
  private static final double BUILD_BIAS = 1;
  private static final double PLANNED_BIAS = 4;

  private final MatchState match;
  private final Workshop workshop;
  private final Fieldworks fieldworks;
  @Cache private final Prompt action = new Prompt();
  @Cache private final Prompt kick = new Prompt();
  @Cache private final List<Entity> nearby = new ArrayList<>();
  @Cache private double handsX;
  @Cache private double handsZ;

  public Reach(MatchState match, Workshop workshop, Fieldworks fieldworks) {
    this.fieldworks = fieldworks;
    this.match = match;
    this.workshop = workshop;
  }

  public Prompt action(Unit unit) {
    action.clear();
    placeHands(unit);
    Vehicle vehicle = unit.vehicle;
    Load load = vehicle == null ? unit.carried : vehicle.topCrate();
    if (load instanceof Crate) {
      considerDeliveries(unit);
    }
    if (vehicle == null && load instanceof Crate && action.verb == Verb.NONE) {
      considerTheField(unit);
    }
    if (vehicle == null && load == null) {
      considerLooseThings(unit);
      considerStackedCrates(unit, false);
    } else if (action.verb == Verb.NONE) {
      if (vehicle != null) {
        action.consider(Verb.LEAVE, vehicle, 0);
      } else if (load != null) {
        action.consider(Verb.PUT_DOWN, load, 0);
      }
    }
    return action;
  }

  /** With a crate in hand and no pad to put it on: take another, add to a stack, or make one. */
  private void considerTheField(Unit unit) {
    boolean hasRoom = unit.cratesCarried() < match.balance.mostCarried;
    match.grid.search(unit.x, unit.z, Measures.LIFT_REACH, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity thing = nearby.get(i);
      if (thing instanceof Crate && hasRoom && canTouch(unit, thing)) {
        action.consider(Verb.PILE_ON, thing, fromHands(thing.x, thing.z));
      } else if (thing instanceof Stack stack
          && !stack.isEnemyOf(unit.team)
          && fieldworks.grown(stack) != null
          && canTouch(unit, stack)) {
        action.consider(Verb.BUILD, stack, fromHands(stack.x, stack.z));
      }
    }
    if (hasRoom) {
      considerStackedCrates(unit, true);
    }
    if (action.target instanceof Stack stack) {
      action.stack = fieldworks.grown(stack);
    } else if (action.verb == Verb.NONE) {
      planAStack(unit);
    }
  }

  private void planAStack(Unit unit) {
    StackKind planned = fieldworks.planned(unit);
    if (planned != null) {
      action.consider(Verb.BUILD, unit, 0);
      action.stack = planned;
    }
  }

  private void placeHands(Unit unit) {
    handsX = Controls.aimedX(unit);
    handsZ = Controls.aimedZ(unit);
    if (!Controls.points(unit.command) || unit.distanceTo(handsX, handsZ) > POINTING_RANGE) {
      placeHandsAhead(unit);
    }
  }

  private void placeHandsAhead(Unit unit) {
    handsX = unit.x + Angle.sin(unit.body().yaw) * HANDS_AHEAD;
    handsZ = unit.z + Angle.cos(unit.body().yaw) * HANDS_AHEAD;
  }

  private double fromHands(double x, double z) {
    return Numbers.length(x - handsX, z - handsZ);
  }

  private void considerDeliveries(Unit unit) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      if (canStackOn(pad, unit.team) && isNear(unit, pad)) {
        considerColumns(unit, pad);
      }
    }
    for (int i = 0; i < match.structures.size(); i++) {
      Structure base = match.structures.get(i);
      double gap = Geometry.gap(unit.x, unit.z, base);
      boolean nearerThanPad = action.pad == null || gap < unit.distanceTo(action.pad) - 1;
      if (workshop.canRepair(base, unit.team)
          && gap <= Measures.LIFT_REACH + bulk(unit)
          && nearerThanPad) {
        action.clear().consider(Verb.REPAIR, base, 0);
      }
    }
  }

  static boolean canStackOn(Pad pad, Team team) {
    return pad.worksFor(team) && pad.isOpenTo(team) && pad.slots() != Slots.FULL;
  }

  /** How much further a driver reaches than a unit on foot. */
  private static double bulk(Unit unit) {
    return unit.body().radius - unit.radius;
  }

  private static boolean isNear(Unit unit, Pad pad) {
    return unit.distanceTo(pad) <= Measures.SNAP_RANGE + bulk(unit)
        && Math.abs(unit.y - pad.y) <= Place.HEADROOM;
  }

  /** Pointing at a column comes first, then one chosen by hand, then the plan, then the nearest. */
  private void considerColumns(Unit unit, Pad pad) {
    handsX = Controls.aimedX(unit);
    handsZ = Controls.aimedZ(unit);
    boolean pointed =
        Controls.points(unit.command)
            && Geometry.gapToSquare(handsX, handsZ, pad.x, pad.z, POINTING_AT_PAD) == 0
            && unit.chosenColumn == Slots.NONE;
    if (!pointed) {
      placeHandsAhead(unit);
    }
    int planned = pointed ? 0 : pad.planSlots(unit.team);
    for (int column = 0; column < Slots.COLUMNS; column++) {
      int slot = Slots.lowestFree(pad.slots(), column);
      if (slot != Slots.NONE) {
        double cost = fromHands(pad.slotX(slot), pad.slotZ(slot));
        cost -= column == unit.snappedColumn && !pointed ? SAME_COLUMN_BIAS : 0;
        cost -= Slots.has(planned, slot) ? PLANNED_BIAS : 0;
        cost -= column == unit.chosenColumn ? 2 * PLANNED_BIAS : 0;
        action.consider(Verb.STACK, pad, slot, cost);
      }
    }
  }

  private void considerLooseThings(Unit unit) {
    match.grid.search(unit.x, unit.z, Measures.LIFT_REACH, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity thing = nearby.get(i);
      Verb verb = verbFor(unit, thing);
      if (verb != Verb.NONE && canTouch(unit, thing)) {
        action.consider(verb, thing, fromHands(thing.x, thing.z));
      }
    }
  }

  private static Verb verbFor(Unit unit, Entity thing) {
    if (thing instanceof Token token) {
      Team owner = token.team;
      return owner != null && owner.isAlliedWith(unit.team) ? Verb.NONE : Verb.LIFT;
    }
    if (thing instanceof Crate) {
      return Verb.LIFT;
    }
    if (!unit.usesGear()) {
      return Verb.NONE;
    }
    if (thing instanceof Vehicle vehicle) {
      return !vehicle.hasSeatFor(unit)
          ? Verb.NONE
          : vehicle.driver == null ? Verb.BOARD : Verb.RIDE;
    }
    return thing instanceof Pickup pickup && pickup.weapon != null ? Verb.SWAP : Verb.NONE;
  }

  private boolean canTouch(Unit unit, Entity thing) {
    return Math.abs(thing.y - unit.y) <= HIGHEST_REACH && match.isClear(unit, thing);
  }

  private void considerStackedCrates(Unit unit, boolean rivalsOnly) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      boolean own = pad.isOpenTo(unit.team);
      for (int column = 0;
          column < Slots.COLUMNS && isNear(unit, pad) && !(own && rivalsOnly);
          column++) {
        int slot = Slots.highestFilled(pad.slots(), column);
        if (slot != Slots.NONE && (own || canPrise(unit, pad.buildAt(slot)))) {
          double cost = fromHands(pad.slotX(slot), pad.slotZ(slot));
          action.consider(own ? Verb.LIFT : Verb.STEAL, pad, slot, cost);
        }
      }
    }
  }

  /**
   * Whether a raider can lift crates out of a rival's build. A big one holds together against all
   * but a specialist.
   */
  public static boolean canPrise(Unit unit, @Nullable Build build) {
    return build == null || build.recipe().crates() <= LOOSELY_HELD || unit.has(Trait.RAIDS);
  }

  public Prompt kick(Unit unit) {
    kick.clear();
    placeHands(unit);
    considerBuilds(unit);
    if (unit.vehicle != null) {
      return kick;
    }
    match.near(unit.x, unit.z, Measures.KICK_REACH, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity thing = nearby.get(i);
      double cost = Geometry.gap(handsX, handsZ, thing);
      if (thing instanceof Actor actor && actor.alive() && actor.isEnemyOf(unit.team)) {
        if (canTouch(unit, actor)) {
          kick.consider(Verb.HIT, actor, actor instanceof Unit ? cost - ENEMY_BIAS : cost);
        }
      } else if (thing instanceof Crate && canTouch(unit, thing)) {
        kick.consider(Verb.BREAK, thing, cost);
      } else if ((thing instanceof Stack || thing instanceof Fixture) && canTouch(unit, thing)) {
        kick.consider(thing instanceof Stack ? Verb.SHUNT : Verb.HIT, thing, cost);
      }
    }
    return kick;
  }

  /** Wherever a crate can be stacked from, its build can be kicked from. */
  private void considerBuilds(Unit unit) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      for (int column = 0; column < Slots.COLUMNS && isNear(unit, pad); column++) {
        if (pad.buildAt(column) != null) {
          double cost = fromHands(pad.slotX(column), pad.slotZ(column));
          kick.consider(Verb.OPEN, pad, column, cost - BUILD_BIAS);
        }
      }
    }
  }
}
