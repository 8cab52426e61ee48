package flatshade.stackmates.rules.movement;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps things out of each other by pushing them apart. Nothing but a wall stops a unit dead, so it
 * slides round friends, crates and corners of buildings.
 */
public final class Crowding {
  /** More than anything moves in a tick, so that a building cannot be walked into. */
  private static final double FIRMEST_PUSH = 0.3;

  /** The share of an overlap that two loose things give up each tick. */
  private static final double SOFTNESS = 0.4;

  private static final double SLIGHT = 0.01;
  private static final double GLANCE = 10;
  private static final double COLUMN_HALF_WIDTH = 0.5;
  private static final double NEAR_A_BUILDING = Measures.GIANT_RADIUS + FIRMEST_PUSH;

  private final MatchState match;
  private final Physics physics;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Crowding(MatchState match, Physics physics) {
    this.match = match;
    this.physics = physics;
  }

  public void tick() {
    for (int i = 0; i < match.units.size(); i++) {
      if (match.units.get(i).vehicle == null) {
        settle(match.units.get(i));
      }
    }
    for (int i = 0; i < match.vehicles.size(); i++) {
      settle(match.vehicles.get(i));
    }
  }

  /** Pushes an entity out of its neighbours, and they out of it. */
  void settle(Entity entity) {
    match.grid.search(entity.x, entity.z, entity.radius, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity other = nearby.get(i);
      // Two actors meet twice in a tick, once from each side; one meeting is enough.
      boolean metAlready = other instanceof Actor && other.id <= entity.id;
      if (isPlanted(other)) {
        keepOff(entity, other);
      } else if (other != entity
          && !metAlready
          && !(other instanceof Pickup || other instanceof Fixture)) {
        separate(entity, other);
      }
    }
    keepOutOfBuildings(entity);
  }

  /** Whether it stands firm, so that whatever meets it goes round. */
  public static boolean isPlanted(Entity entity) {
    return (entity instanceof Stack stack && stack.shunter == null)
        || (entity instanceof Fixture fixture && !fixture.isWildlife());
  }

  private void keepOff(Entity entity, Entity planted) {
    double distance = entity.distanceTo(planted);
    double push = Math.min(entity.radius + planted.radius - distance, FIRMEST_PUSH);
    if (push >= SLIGHT && entity.overlapsInHeight(planted)) {
      // A little to one side, so that what meets it head on does not stand there for good.
      double heading = (distance > 0 ? planted.headingTo(entity) : entity.yaw) + GLANCE;
      shove(entity, Angle.sin(heading) * push, Angle.cos(heading) * push);
    }
  }

  private void separate(Entity one, Entity two) {
    double distance = one.distanceTo(two);
    double overlap = one.radius + two.radius - distance;
    if (overlap < SLIGHT || !one.overlapsInHeight(two)) {
      return;
    }
    double awayX = distance > 0 ? (two.x - one.x) / distance : Angle.sin(two.yaw);
    double awayZ = distance > 0 ? (two.z - one.z) / distance : Angle.cos(two.yaw);
    double push = Math.min(overlap * SOFTNESS, FIRMEST_PUSH);
    double share = weight(one) / (weight(one) + weight(two));
    shove(two, awayX * push * share, awayZ * push * share);
    shove(one, -awayX * push * (1 - share), -awayZ * push * (1 - share));
  }

  private static double weight(Entity entity) {
    return entity instanceof Vehicle ? 12 : entity instanceof Crate ? 3 : 1;
  }

  public void keepOutOfBuildings(Entity entity) {
    // Nearly everything is far from every building, and is passed over on this first look.
    double x = entity.x;
    double z = entity.z;
    double near = entity.radius + NEAR_A_BUILDING;
    for (int i = 0; i < match.structures.size(); i++) {
      Structure building = match.structures.get(i);
      if (Math.abs(x - building.x) < near && Math.abs(z - building.z) < near) {
        keepOut(entity, building.x, building.y, building.z, building.radius, building.height);
      }
    }
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      if (Math.abs(x - pad.x) < near && Math.abs(z - pad.z) < near) {
        keepOffStack(entity, pad);
      }
    }
  }

  private void keepOffStack(Entity entity, Pad pad) {
    int under = Slots.columnAt(entity.x - pad.x, entity.z - pad.z);
    boolean inside = Geometry.gapToSquare(entity.x, entity.z, pad.x, pad.z, 1) == 0;
    if (inside && pad.columnHeight(under) > 0) {
      // Column by column it would be handed from one crate to the next and never get out.
      keepOut(entity, pad.x, pad.y, pad.z, 1, pad.columnHeight(under));
      return;
    }
    for (int column = 0; column < Slots.COLUMNS; column++) {
      int height = pad.columnHeight(column);
      if (height > 0) {
        keepOut(entity, pad.slotX(column), pad.y, pad.slotZ(column), COLUMN_HALF_WIDTH, height);
      }
    }
  }

  private void keepOut(Entity entity, double x, double y, double z, double half, double height) {
    double dx = entity.x - x;
    double dz = entity.z - z;
    double reach = half + entity.radius;
    if (Math.abs(dx) >= reach
        || Math.abs(dz) >= reach
        || entity.y >= y + height
        || entity.y + entity.height <= y) {
      return;
    }
    double outX = dx - Numbers.clamp(dx, -half, half);
    double outZ = dz - Numbers.clamp(dz, -half, half);
    double gap = Numbers.length(outX, outZ);
    if (gap == 0) {
      boolean eastWest = Math.abs(dx) > Math.abs(dz);
      double push = (eastWest ? dx : dz) < 0 ? -FIRMEST_PUSH : FIRMEST_PUSH;
      shove(entity, eastWest ? push : 0, eastWest ? 0 : push);
    } else if (entity.radius - gap > SLIGHT) {
      double push = Math.min(entity.radius - gap, FIRMEST_PUSH) / gap;
      shove(entity, outX * push, outZ * push);
    }
  }

  private void shove(Entity entity, double dx, double dz) {
    physics.shove(entity, dx, dz);
    if (entity.filed) {
      match.grid.file(entity);
    }
  }
}
