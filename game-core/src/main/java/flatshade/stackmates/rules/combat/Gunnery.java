package flatshade.stackmates.rules.combat;

import flatshade.engine.collision.Hit;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Flight;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pulls triggers: reloading, ammunition, and the shots that hit at once. */
public final class Gunnery {

  private static final int CLICK_TICKS = 30;
  private static final double BEAM_HALF_WIDTH = 0.3;
  private static final double CHAIN_JUMP = 3.5;

  private final MatchState match;
  private final Scripts scripts;
  private final Hits hits;
  private final Aiming aiming;
  private final Ballistics ballistics;
  @Cache private final Hit hit = new Hit();
  @Cache private final List<Entity> nearby = new ArrayList<>();
  @Cache private final List<Actor> chained = new ArrayList<>();

  public Gunnery(
      MatchState match, Scripts scripts, Hits hits, Aiming aiming, Ballistics ballistics) {
    this.match = match;
    this.scripts = scripts;
    this.hits = hits;
    this.aiming = aiming;
    this.ballistics = ballistics;
  }

  public void tick(Unit unit) {
    if (unit.reload > 0 && --unit.reload > 0) {
      return;
    }
    Gun gun = unit.gun();
    if (gun == null
        || unit.carried != null
        || !(unit.presses.take(Controls.FIRE) || unit.command.has(Controls.FIRE))) {
      unit.spin = Math.max(0, unit.spin - 1);
    } else if (unit.armed()) {
      fire(unit, gun);
    } else {
      unit.reload = CLICK_TICKS;
      match.events.add(new Event.Clicked(match.ticks, unit.spot(), unit.id));
    }
  }

  private void fire(Unit unit, Gun gun) {
    Aim aim = aiming.aim(unit);
    unit.aimYaw = unit.headingTo(aim);
    unit.firedTick = match.ticks;
    unit.shieldTicks = 0;
    unit.ammo -= unit.hasBuiltInGun() ? 0 : 1;
    unit.reload = reloadTicks(unit, gun);
    double muzzle = unit.body().radius;
    match.events.add(
        new Event.Fired(
            match.ticks,
            new Spot(
                unit.x + Angle.sin(unit.aimYaw) * muzzle,
                Aiming.muzzleY(unit),
                unit.z + Angle.cos(unit.aimYaw) * muzzle),
            unit.id,
            gun.id()));
    if (!gun.flight().instant()) {
      ballistics.launch(unit, gun, aim);
    } else if (gun.flight() == Flight.CHAIN && aim.target != null) {
      chain(unit, gun, aim.target);
    } else {
      beam(unit, gun, aim);
    }
  }

  private static int reloadTicks(Unit unit, Gun gun) {
    int ticks = gun.reload() + Math.max(0, gun.spinUp() - unit.spin);
    unit.spin = gun.spinUp() == 0 ? unit.spin : Math.min(gun.spinUp(), unit.spin + 1);
    return Numbers.round(
        ticks * (unit.vehicle == null ? unit.unitClass.amount(Trait.RELOADS, 1) : 1));
  }

  private void beam(Unit unit, Gun gun, Aim aim) {
    double y = Aiming.muzzleY(unit);
    double stretch = gun.range() / Math.max(unit.distanceTo(aim), unit.radius);
    double dx = (aim.x - unit.x) * stretch;
    double dy = (aim.y - y) * stretch;
    double dz = (aim.z - unit.z) * stretch;
    if (match.terrain.space().ray(unit.x, y, unit.z, dx, dy, dz, hit)) {
      dx *= hit.fraction;
      dy *= hit.fraction;
      dz *= hit.fraction;
      scripts.shoot(hit.item(), unit);
    }
    zap(unit, gun, new Spot(unit.x, y, unit.z), new Spot(unit.x + dx, y + dy, unit.z + dz));
    match.near(unit.x + dx / 2, unit.z + dz / 2, gun.range() / 2 + BEAM_HALF_WIDTH, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && actor.isEnemyOf(unit.team)
          && Geometry.passes(unit.x, y, unit.z, dx, dy, dz, actor, BEAM_HALF_WIDTH)) {
        hit(unit, gun, actor);
      }
    }
  }

  private void chain(Unit unit, Gun gun, Actor first) {
    chained.clear();
    Entity from = unit;
    for (Actor to = first; to != null && chained.size() < gun.count(); to = nextLink(unit, to)) {
      zap(unit, gun, new Spot(from.x, from.middleY(), from.z), new Spot(to.x, to.middleY(), to.z));
      hit(unit, gun, to);
      chained.add(to);
      from = to;
    }
  }

  private @Nullable Actor nextLink(Unit unit, Actor from) {
    match.near(from.x, from.z, CHAIN_JUMP, nearby);
    Actor best = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && actor.alive()
          && actor.isEnemyOf(unit.team)
          && !chained.contains(actor)
          && unit.distanceTo(actor) <= Gun.MAX_RANGE
          && (best == null || from.distanceTo(actor) < from.distanceTo(best))
          && match.isClear(from, actor)) {
        best = actor;
      }
    }
    return best;
  }

  private void hit(Unit unit, Gun gun, Actor victim) {
    if (victim.alive()) {
      hits.strike(gun, victim, unit);
      hits.burst(gun, victim.x, victim.middleY(), victim.z, unit);
    }
  }

  private void zap(Unit unit, Gun gun, Spot from, Spot to) {
    match.events.add(new Event.Zapped(match.ticks, from, to, unit.team.index, gun.id()));
  }
}
