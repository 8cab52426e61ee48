package flatshade.stackmates.ai;

import flatshade.engine.math.Angle;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt.Verb;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Shot;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bot's fighting: whom to attack, where to stand, and where to aim. */
final class Fighter {
  /** Enemies are noticed this far off, a little beyond any gun. */
  private static final double NOTICE_RANGE = Gun.MAX_RANGE + 1.5;

  private static final double PRESSED_RANGE = 7;
  private static final double BRAWL_RANGE = 2.5;
  private static final double ELBOW_ROOM = 2.4;
  private static final double SPREADING = 0.6;

  // Degrees from the way to the enemy.
  private static final double CIRCLING = 85;
  private static final double BACKING_OFF = 135;

  // It closes in from beyond the far share of its gun's range, and stops at the near one.
  private static final double FAR_SHARE_OF_RANGE = 0.9;
  private static final double NEAR_SHARE_OF_RANGE = 0.65;

  /** An enemy that has slipped behind cover is followed for this long. */
  private static final int PURSUIT_TICKS = Match.TICKS_PER_SECOND * 2 / 3;

  // What makes one enemy a better target than another, as so many cells nearer.
  private static final double FOR_THE_SAME = 2;
  private static final double FOR_THE_ARMED = 3;
  private static final double FOR_THE_NEARLY_BEATEN = 4;
  private static final double FOR_THE_NAMED = 5;

  private final Mind bot;
  private final Match match;
  private final Unit unit;
  private @Nullable Actor foe;
  private boolean noticed;
  private boolean inLine;
  private boolean closing;
  private int readyTick;
  private int seenTick = Entity.NEVER;
  private int strafe = 1;
  private int turnTick;
  private double error;

  Fighter(Mind bot) {
    this.bot = bot;
    match = bot.match;
    unit = bot.unit;
  }

  /** Chooses a target among what the team can see. */
  void look() {
    Actor best = null;
    double least = Double.MAX_VALUE;
    List<Unit> enemies = bot.intel.enemies;
    for (int i = 0; i < enemies.size(); i++) {
      Unit enemy = enemies.get(i);
      if (enemy.alive() && unit.distanceTo(enemy) < NOTICE_RANGE) {
        double cost = cost(enemy);
        if (cost < least && match.sees(unit.team, enemy) && canHit(enemy.body())) {
          least = cost;
          best = enemy.body();
        }
      }
    }
    for (int i = 0; unit.armed() && i < match.stacks.size(); i++) {
      Stack stack = match.stacks.get(i);
      double cost = unit.distanceTo(stack) + FOR_THE_ARMED - (stack == foe ? FOR_THE_SAME : 0);
      if (stack.isEnemyOf(unit.team)
          && stack.gun() != null
          && gap(stack) < Gun.MAX_RANGE
          && cost < least
          && canHit(stack)) {
        least = cost;
        best = stack;
      }
    }
    if (bot.job == Job.ATTACK && bot.target instanceof Actor named && !(named instanceof Unit)) {
      // Only the armed, or those at arm's length, are worth turning from a building for.
      boolean shielded =
          named instanceof Structure base
              && (base.rallyTick > match.ticks || base.feels(1, match.ticks) == 0);
      boolean distracted =
          shielded
              || (best != null && least < (unit.armed() ? PRESSED_RANGE + FOR_THE_ARMED / 2 : 0));
      if (!distracted && named.alive() && gap(named) < NOTICE_RANGE && canHit(named)) {
        best = named;
      }
    }
    if (best != null) {
      boolean surprised = match.ticks - seenTick > Match.TICKS_PER_SECOND;
      readyTick = surprised ? match.ticks + bot.skill.reactionTicks : readyTick;
      seenTick = match.ticks;
      error = bot.rng.between(-bot.skill.aimError, bot.skill.aimError);
    }
    boolean pursues = foe != null && foe.alive() && match.ticks - seenTick < PURSUIT_TICKS;
    inLine = best != null;
    foe = best == null && pursues ? foe : best;
    noticed = foe != null && match.ticks >= readyTick;
  }

  private double cost(Unit enemy) {
    Actor body = enemy.body();
    double cost = unit.distanceTo(enemy) + (enemy.armed() ? 0 : FOR_THE_ARMED);
    cost -= body == foe ? FOR_THE_SAME : 0;
    cost -= body == bot.target || enemy.carried instanceof Token ? FOR_THE_NAMED : 0;
    if (bot.skill.knows(Trick.PICKS_ON_THE_WEAK)) {
      cost += enemy.shielded() ? NOTICE_RANGE : 0;
      cost -= FOR_THE_NEARLY_BEATEN * (1 - (double) body.health / body.maxHealth);
    }
    return cost;
  }

  private boolean canHit(Actor enemy) {
    Gun gun = unit.armed() ? unit.gun() : null;
    if (gun == null) {
      return Math.abs(enemy.y - unit.y) < Unit.HEIGHT && match.isClear(unit, enemy);
    }
    if (!gun.arcs()) {
      return match.isClear(unit.body(), enemy);
    }
    double over = Math.max(unit.y, enemy.y) + Unit.HEIGHT * 1.5;
    return match.terrain().isClear(unit.x, over, unit.z, enemy.x, over, enemy.z);
  }

  private double gap(Actor enemy) {
    return unit.distanceTo(enemy) - enemy.radius;
  }

  /** Whether an enemy is near enough that only urgent errands are worth running. */
  boolean isPressed() {
    return foe != null && !(foe instanceof Structure) && gap(foe) < PRESSED_RANGE;
  }

  @Nullable Actor noticedFoe() {
    return noticed ? foe : null;
  }

  /** Leans away from a team-mate at its shoulder, so that one blast does not catch them both. */
  void spreadOut() {
    for (int i = 0; i < unit.team.units.size(); i++) {
      Unit mate = unit.team.units.get(i);
      double distance = unit.distanceTo(mate);
      if (mate.id < unit.id
          && distance > 0
          && distance < ELBOW_ROOM
          && unit.armed()
          && !bot.legs.jumps) {
        double east = bot.legs.x + (unit.x - mate.x) / distance * SPREADING;
        double north = bot.legs.z + (unit.z - mate.z) / distance * SPREADING;
        if (bot.legs.hasRoom(east, north)) {
          bot.legs.head(east, north);
        }
        return;
      }
    }
  }

  /** Steps out from under a bomb, or out of a rallying base's ring. True if there is one. */
  boolean dodge() {
    for (int i = 0; bot.skill.knows(Trick.RETREATS) && i < match.structures.size(); i++) {
      Structure base = match.structures.get(i);
      int warned = match.ticks - (base.rallyTick - match.balance.rallyWarningTicks);
      if (base.rallyTick >= match.ticks
          && warned > bot.skill.reactionTicks
          && base.isEnemyOf(unit.team)
          && unit.distanceTo(base) < match.balance.rallyRange + 1) {
        Place home = unit.team.home;
        return bot.legs.goTo(home.x(), home.y(), home.z(), 0);
      }
    }
    List<Shot> shots = match.shots;
    for (int i = 0; bot.skill.knows(Trick.DODGES) && i < shots.size(); i++) {
      Shot shot = shots.get(i);
      if (shot.gun.arcs()
          && !(shot.grounded && shot.gun.trip() > 0)
          && !shot.team().isAlliedWith(unit.team)
          && match.ticks - shot.bornTick >= bot.skill.reactionTicks
          && unit.distanceTo(shot.targetX, shot.targetZ) < shot.gun.blast() + Unit.RADIUS) {
        bot.legs.head(unit.x - shot.targetX, unit.z - shot.targetZ);
        return bot.legs.hasRoom(bot.legs.x, bot.legs.z);
      }
    }
    return false;
  }

  /** A worker keeps working unless it has a gun to use, or an enemy is on top of it. */
  boolean fightIfCornered() {
    Actor enemy = foe;
    if (enemy == null || !noticed) {
      return false;
    }
    if (!unit.armed()) {
      return unit.carried == null && gap(enemy) < BRAWL_RANGE && fight();
    }
    if (!isPressed()) {
      return false;
    }
    if (unit.carried instanceof Crate) {
      bot.aimAt(enemy);
      bot.press(Controls.FIRE);
    }
    return fight();
  }

  /** Fights whatever can be hit without leaving a circle. */
  boolean fightNear(double x, double z, double radius) {
    Gun gun = unit.armed() ? unit.gun() : null;
    double reach = gun == null ? 0 : gun.range() * NEAR_SHARE_OF_RANGE;
    return foe != null && foe.distanceTo(x, z) < radius + reach && fight();
  }

  /** Takes up a place to attack from. False if there is nobody to attack. */
  boolean fight() {
    Actor enemy = foe;
    if (enemy == null || !noticed) {
      return false;
    }
    Gun gun = unit.armed() ? unit.gun() : null;
    double gap = gap(enemy);
    if (rams(enemy, gap)) {
      bot.legs.goTo(enemy, 0);
    } else if (gun == null) {
      bot.aimAt(enemy);
      if (gap < Measures.KICK_REACH + enemy.radius && match.kick(unit).verb == Verb.HIT) {
        bot.press(Controls.KICK);
      }
      return bot.legs.goTo(enemy, enemy.radius + Measures.KICK_REACH * FAR_SHARE_OF_RANGE);
    } else if (!inLine) {
      return bot.legs.goTo(enemy, BRAWL_RANGE);
    } else if (gap > gun.range() * (closing ? NEAR_SHARE_OF_RANGE : FAR_SHARE_OF_RANGE)) {
      closing = true;
      return bot.legs.goTo(enemy, gun.range() / 2) || gap < gun.range();
    } else {
      closing = false;
      circle(enemy, gun, gap);
    }
    return true;
  }

  /** A driver runs down whoever is near, and one with a blade keeps it towards any enemy. */
  private boolean rams(Actor enemy, double gap) {
    Vehicle vehicle = unit.vehicle;
    return vehicle != null
        && vehicle.type.ramDamage() > 0
        && (vehicle.type.blade() > 0 || (enemy instanceof Unit && gap < BRAWL_RANGE * 2));
  }

  /** Keeps moving across the enemy's aim, and backs out of its own blast and the enemy's kicks. */
  private void circle(Actor enemy, Gun gun, double gap) {
    boolean tooNear = gap < Math.max(gun.blast() + 1, gun.range() / 2);
    boolean masked = match.friendInLine(unit, enemy.x, enemy.z);
    boolean strafes = bot.skill.knows(Trick.STRAFES) && !(enemy instanceof Structure);
    if (!strafes && !masked && gap > gun.blast() + 1) {
      return;
    }
    if (match.ticks >= turnTick) {
      strafe = bot.rng.chance(0.5) ? 1 : -1;
      turnTick = match.ticks + Match.TICKS_PER_SECOND / 2 + bot.rng.below(Match.TICKS_PER_SECOND);
    }
    double toFoe = unit.headingTo(enemy);
    double heading = toFoe + strafe * (tooNear ? BACKING_OFF : CIRCLING);
    if (bot.legs.hasRoom(Angle.sin(heading), Angle.cos(heading))) {
      bot.legs.head(Angle.sin(heading), Angle.cos(heading));
      bot.legs.jumps = unit.has(Trait.FLIES) && unit.fuel() > 0.5;
    } else {
      strafe = -strafe;
    }
  }

  boolean isShooting() {
    return noticed && inLine && unit.carried == null && unit.armed() && !bot.usesHands();
  }

  /** Aims at the target. True if the shot is worth firing. */
  boolean takeAim() {
    Actor enemy = foe;
    Gun gun = unit.gun();
    if (enemy == null || gun == null || !enemy.alive()) {
      return false;
    }
    double seconds = gun.secondsToFly(bot.skill.lead * unit.distanceTo(enemy));
    double east = enemy.x + enemy.vx * seconds - unit.x;
    double north = enemy.z + enemy.vz * seconds - unit.z;
    double sin = Angle.sin(error);
    double cos = Angle.cos(error);
    double x = unit.x + east * cos + north * sin;
    double z = unit.z + north * cos - east * sin;
    bot.aimAt(x, z);
    return gap(enemy) < gun.range() && !match.friendInLine(unit, x, z);
  }

  void sync(MatchLedger ledger) {
    foe = ledger.entity("foe", foe);
    noticed = ledger.flag("noticed", noticed);
    inLine = ledger.flag("in-line", inLine);
    closing = ledger.flag("closing", closing);
    readyTick = ledger.number("ready-tick", readyTick);
    seenTick = ledger.number("seen-tick", seenTick);
    strafe = ledger.number("strafe", strafe);
    turnTick = ledger.number("turn-tick", turnTick);
    error = ledger.exact("error", error);
  }
}
