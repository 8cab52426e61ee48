package flatshade.stackmates.rules.combat;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Effect;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a gun points. A pointer is obeyed exactly, a stick is bent towards a near miss, and
 * with no aim at all the gun finds the handiest enemy. Height is always automatic.
 */
public final class Aiming {
  /** Degrees either side of the aim within which an enemy is settled on. */
  private static final double ASSIST_CONE = 15;

  private static final double POINTER_CONE = 6;

  /** With no aim, an enemy behind the unit counts as this many cells further away. */
  private static final double BEHIND_COST = 5;

  private static final double BUILDING_COST = 8;

  /** Assisted aim leads a moving target by this share, so that aiming by hand can do better. */
  private static final double LEAD = 0.6;

  private static final double SHORTEST_LOB = 2;
  private static final double FRIEND_CLEARANCE = 0.25;

  private final MatchState match;
  @Cache private final Aim aim = new Aim();
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Aiming(MatchState match) {
    this.match = match;
  }

  static double muzzleY(Actor shooter) {
    return shooter.y
        + Math.max(shooter.height, shooter instanceof Unit unit ? unit.body().height : 0) * 0.6;
  }

  public boolean isTarget(Actor actor, Team team) {
    return actor.alive() && actor.isEnemyOf(team) && match.sees(team, actor);
  }

  public Aim aim(Unit unit) {
    Gun gun = unit.gun();
    Command command = unit.command;
    double heading =
        Controls.aims(command) ? Angle.heading(command.aimX(), command.aimY()) : unit.body().yaw;
    if (gun == null) {
      return aim.set(unit.x + Angle.sin(heading), muzzleY(unit), unit.z + Angle.cos(heading));
    }
    Actor target = bestTarget(unit, gun, heading);
    boolean arcs = gun.arcs();
    if (target != null && (!Controls.points(command) || snaps(unit, gun))) {
      double seconds = gun.secondsToFly(LEAD * unit.distanceTo(target));
      aim.set(target.x + target.vx * seconds, target.middleY(), target.z + target.vz * seconds);
    } else {
      double distance =
          arcs ? lobDistance(unit, gun) : target != null ? unit.distanceTo(target) : gun.range();
      aim.set(
          unit.x + Angle.sin(heading) * distance,
          target != null ? target.middleY() : muzzleY(unit),
          unit.z + Angle.cos(heading) * distance);
    }
    if (arcs) {
      bringDown(unit, gun);
    }
    aim.target = target;
    return aim;
  }

  /** A beam has no flight to steer in, so what would make it home bends its aim. */
  private static boolean snaps(Unit unit, Gun gun) {
    return gun.flight().instant() && unit.shotMix().below().homing() > 0;
  }

  private static double lobDistance(Unit unit, Gun gun) {
    double wanted =
        Controls.aims(unit.command)
            ? unit.distanceTo(Controls.aimedX(unit), Controls.aimedZ(unit))
            : gun.range() * 3 / 4;
    return Math.max(wanted, SHORTEST_LOB);
  }

  /** Keeps a lob's aim within range, and puts it on the ground. */
  private void bringDown(Unit unit, Gun gun) {
    double share = Math.min(1, gun.range() / Math.max(unit.distanceTo(aim), 1));
    double x = Numbers.lerp(unit.x, aim.x, share);
    double z = Numbers.lerp(unit.z, aim.z, share);
    aim.set(x, match.terrain.groundOr(unit.y, x, muzzleY(unit) + Place.HEADROOM, z), z);
  }

  private @Nullable Actor bestTarget(Unit unit, Gun gun, double heading) {
    Command command = unit.command;
    double cone =
        !Controls.aims(command)
            ? 180
            : snaps(unit, gun)
                ? 2 * ASSIST_CONE
                : command.has(Controls.ASSIST) ? ASSIST_CONE : POINTER_CONE;
    match.near(unit.x, unit.z, gun.range(), nearby);
    Actor best = null;
    double bestCost = Double.MAX_VALUE;
    for (int i = 0; i < nearby.size(); i++) {
      if (!(nearby.get(i) instanceof Actor actor)) {
        continue;
      }
      boolean patient = !actor.isEnemyOf(unit.team);
      if (patient && !Hits.mends(gun, unit.shotMix(), unit, actor)) {
        continue;
      }
      double distance = unit.distanceTo(actor);
      if (distance >= bestCost) {
        continue;
      }
      double off = Math.abs(Angle.signed(unit.headingTo(actor) - heading));
      boolean harmless =
          patient
              || actor instanceof Structure
              || (actor instanceof Stack stack && stack.gun() == null)
              || (actor instanceof Vehicle v && v.driver == null);
      double cost = distance + off / 180 * BEHIND_COST + (harmless ? BUILDING_COST : 0);
      double apparentSize = actor.radius / Math.max(distance, 1) * (180 / Math.PI);
      if (cost < bestCost
          && off <= cone + apparentSize
          && (patient || isTarget(actor, unit.team))
          && (gun.arcs() || isInTheOpen(unit, actor))) {
        best = actor;
        bestCost = cost;
      }
    }
    return best;
  }

  private boolean isInTheOpen(Unit unit, Actor actor) {
    return match.terrain.isClear(unit.x, muzzleY(unit), unit.z, actor.x, actor.middleY(), actor.z);
  }

  public boolean friendInLine(Unit unit, double x, double z) {
    Gun gun = unit.gun();
    if (gun != null && (gun.amount(Effect.MEND) > 0 || gun.stings() > 0)) {
      return false;
    }
    double blast = gun == null ? 0 : gun.blast();
    boolean arcs = gun != null && gun.arcs();
    double dx = x - unit.x;
    double dz = z - unit.z;
    match.grid.search(unit.x + dx / 2, unit.z + dz / 2, Numbers.length(dx, dz) / 2 + blast, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor friend
          && friend != unit.body()
          && !(friend instanceof Stack)
          && !friend.isEnemyOf(unit.team)) {
        double share = Geometry.nearestShare(unit.x, unit.z, dx, dz, friend);
        double miss = Geometry.gap(unit.x + dx * share, unit.z + dz * share, friend);
        if ((!arcs && share > 0 && miss < FRIEND_CLEARANCE) || Geometry.gap(x, z, friend) < blast) {
          return true;
        }
      }
    }
    return false;
  }
}
