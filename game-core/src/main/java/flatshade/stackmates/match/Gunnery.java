package flatshade.stackmates.match;

import flatshade.engine.collision.Hit;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Gun;
import flatshade.stackmates.tables.UnitClass.Talent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pulls triggers: reloading, ammunition, and the shots that hit at once. */
final class Gunnery {
  /** A spin-up gun starts this many ticks a shot slower, and sheds one with each shot. */
  private static final int SPIN_UP_SHOTS = 7;

  private static final int CLICK_TICKS = 30;
  private static final double BEAM_HALF_WIDTH = 0.3;
  private static final double CHAIN_JUMP = 3.5;

  private final Match match;
  private final Hit hit = new Hit();
  private final List<Entity> nearby = new ArrayList<>();
  private final List<Actor> chained = new ArrayList<>();

  Gunnery(Match match) {
    this.match = match;
  }

  void tick(Unit unit) {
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
      match.events.add(Event.Kind.CLICKED, unit).with(gun);
    }
  }

  private void fire(Unit unit, Gun gun) {
    Aim aim = match.aiming.aim(unit);
    unit.aimYaw = unit.headingTo(aim);
    unit.firedTick = match.ticks;
    unit.shielded = 0;
    unit.ammo -= gun.ammo() > 0 ? 1 : 0;
    unit.reload = reloadTicks(unit, gun);
    double muzzle = unit.body().radius;
    match
        .events
        .add(Event.Kind.FIRED, unit)
        .at(
            unit.x + Angle.sin(unit.aimYaw) * muzzle,
            Aiming.muzzleY(unit),
            unit.z + Angle.cos(unit.aimYaw) * muzzle)
        .to(aim.x, aim.y, aim.z)
        .with(gun);
    if (gun.style().flight() != Gun.Flight.INSTANT) {
      match.ballistics.launch(unit, gun, aim);
    } else if (gun.style() == Gun.Style.CHAIN && aim.target != null) {
      chain(unit, gun, aim.target);
    } else {
      beam(unit, gun, aim);
    }
  }

  private static int reloadTicks(Unit unit, Gun gun) {
    int ticks = gun.reload();
    if (gun.style() == Gun.Style.SPIN_UP) {
      ticks += SPIN_UP_SHOTS - unit.spin;
      unit.spin = Math.min(SPIN_UP_SHOTS, unit.spin + 1);
    }
    boolean quick = unit.has(Talent.SHOOTS) && unit.vehicle == null;
    return quick ? Numbers.round(ticks * Balance.COMMANDO_RELOAD) : ticks;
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
      match.scripts.shoot(hit.item(), unit);
    }
    zap(unit, gun).at(unit.x, y, unit.z).to(unit.x + dx, y + dy, unit.z + dz);
    match.near(unit.x + dx / 2, unit.z + dz / 2, gun.range() / 2 + BEAM_HALF_WIDTH, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && actor.isEnemyOf(unit.team)
          && Geometry.passes(unit.x, y, unit.z, dx, dy, dz, actor, BEAM_HALF_WIDTH)) {
        match.damage.hurt(actor, gun.damage(), unit);
      }
    }
  }

  private void chain(Unit unit, Gun gun, Actor first) {
    chained.clear();
    Entity from = unit;
    for (Actor to = first; to != null && chained.size() < gun.count(); to = nextLink(unit, to)) {
      zap(unit, gun).at(from.x, from.middleY(), from.z).to(to.x, to.middleY(), to.z);
      match.damage.hurt(to, gun.damage(), unit);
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

  private Event zap(Unit unit, Gun gun) {
    return match.events.add(Event.Kind.ZAPPED, unit).with(gun);
  }
}
