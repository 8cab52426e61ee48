package flatshade.stackmates.rules.combat;

import flatshade.engine.collision.Hit;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Flight;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Mix;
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
  @Cache private final List<Actor> struck = new ArrayList<>();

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
    int salvo = gun.salvo(match.ticks - unit.firedTick);
    unit.firedTick = match.ticks;
    unit.shieldTicks = 0;
    unit.ammo -= unit.hasBuiltInGun() ? 0 : 1;
    unit.reload = reloadTicks(unit, gun);
    shoot(unit, unit.body().radius, gun, unit.shotMix(), aim, salvo);
  }

  /** Fires some shots at once, from a muzzle that is so many cells in front of the shooter. */
  void shoot(Actor shooter, double muzzle, Gun gun, Mix mix, Aim aim, int salvo) {
    double heading = shooter.headingTo(aim);
    Spot mouth =
        new Spot(
            shooter.x + Angle.sin(heading) * muzzle,
            Aiming.muzzleY(shooter),
            shooter.z + Angle.cos(heading) * muzzle);
    match.events.add(new Event.Fired(match.ticks, mouth, shooter.id, gun.id()));
    for (int i = 0; i < salvo; i++) {
      loose(shooter, gun, mix, aim);
    }
  }

  private void loose(Actor shooter, Gun gun, Mix mix, Aim aim) {
    struck.clear();
    if (!gun.flight().instant()) {
      ballistics.launch(shooter, gun, mix, aim);
    } else if (gun.flight() == Flight.CHAIN && aim.target != null) {
      chain(shooter, gun, mix, shooter, aim.target, gun.count());
    } else {
      beam(shooter, gun, mix, aim);
    }
    if (!struck.isEmpty()) {
      Actor last = struck.get(struck.size() - 1);
      chain(shooter, gun, mix, last, nextLink(shooter, last), mix.below().bounces());
    }
  }

  private static int reloadTicks(Unit unit, Gun gun) {
    int ticks = gun.reload() + Math.max(0, gun.spinUp() - unit.spin);
    unit.spin = gun.spinUp() == 0 ? unit.spin : Math.min(gun.spinUp(), unit.spin + 1);
    return Numbers.round(
        ticks
            * unit.shotMix().below().reloads()
            * (unit.vehicle == null ? unit.unitClass.amount(Trait.RELOADS, 1) : 1));
  }

  private void beam(Actor shooter, Gun gun, Mix mix, Aim aim) {
    double y = Aiming.muzzleY(shooter);
    double stretch = gun.range() / Math.max(shooter.distanceTo(aim), shooter.radius);
    double dx = (aim.x - shooter.x) * stretch;
    double dy = (aim.y - y) * stretch;
    double dz = (aim.z - shooter.z) * stretch;
    if (match.terrain.space().ray(shooter.x, y, shooter.z, dx, dy, dz, hit)) {
      dx *= hit.fraction;
      dy *= hit.fraction;
      dz *= hit.fraction;
      scripts.shoot(hit.item(), shooter);
    }
    zap(
        shooter,
        gun,
        new Spot(shooter.x, y, shooter.z),
        new Spot(shooter.x + dx, y + dy, shooter.z + dz));
    match.near(shooter.x + dx / 2, shooter.z + dz / 2, gun.range() / 2 + BEAM_HALF_WIDTH, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity victim = nearby.get(i);
      if ((Ballistics.canHit(shooter.team, victim) || Hits.mends(gun, mix, shooter, victim))
          && Geometry.passes(shooter.x, y, shooter.z, dx, dy, dz, victim, BEAM_HALF_WIDTH)) {
        hit(shooter, gun, mix, victim);
      }
    }
  }

  private void chain(
      Actor shooter, Gun gun, Mix mix, Actor start, @Nullable Actor first, int links) {
    Actor from = start;
    Actor to = first;
    for (int link = 0; to != null && link < links; link++) {
      zap(
          shooter,
          gun,
          new Spot(from.x, from.middleY(), from.z),
          new Spot(to.x, to.middleY(), to.z));
      hit(shooter, gun, mix, to);
      from = to;
      to = nextLink(shooter, from);
    }
  }

  private @Nullable Actor nextLink(Actor shooter, Actor from) {
    match.near(from.x, from.z, CHAIN_JUMP, nearby);
    Actor best = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && actor.alive()
          && actor.isEnemyOf(shooter.team)
          && !struck.contains(actor)
          && shooter.distanceTo(actor) <= Gun.MAX_RANGE
          && (best == null || from.distanceTo(actor) < from.distanceTo(best))
          && match.isClear(from, actor)) {
        best = actor;
      }
    }
    return best;
  }

  private void hit(Actor shooter, Gun gun, Mix mix, Entity victim) {
    hits.hit(Attack.of(gun, mix, shooter, 0), victim);
    if (victim instanceof Actor actor) {
      struck.add(actor);
    }
  }

  private void zap(Actor shooter, Gun gun, Spot from, Spot to) {
    match.events.add(new Event.Zapped(match.ticks, from, to, shooter.team.index, gun.id()));
  }
}
