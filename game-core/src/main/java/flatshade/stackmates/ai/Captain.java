package flatshade.stackmates.ai;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Pilot;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;

/** Commands one team: twice a second it takes stock and gives each unit a job. */
final class Captain implements Pilot {
  private static final int LOOK_TICKS = 10;
  private static final int LOOKS_PER_REVIEW = 3;
  private static final double FOLLOWING_RANGE = 3;
  private static final double HOLDING_RANGE = 0.8;
  private static final int BEAT_TICKS = 4 * Match.TICKS_PER_SECOND;
  private static final int BEAT_DEGREES = 70;
  private static final double BEAT_RADIUS = 8;
  private static final double RETREAT_BELOW = 0.3;
  private static final double RESTED_ABOVE = 0.7;

  private final Match match;
  private final Team team;
  private final Rival skill;
  @Cache private final RouteFinders finders;
  private final Rng rng;
  private final Intel intel;
  private final Foreman foreman;
  private final Offensive offensive;
  private final GoalPlanner planner;
  private final Thieving thieving;
  private final List<Mind> bots = new ArrayList<>();

  /** The bots that have no order, and are not resting. */
  @Cache private final List<Mind> free = new ArrayList<>();

  private int clock;
  @Cache private int lastAsked;

  Captain(Match match, Team team, Rival skill, RouteFinders finders, Rng rng) {
    this.match = match;
    this.team = team;
    this.skill = skill;
    this.finders = finders;
    this.rng = rng;
    intel = new Intel(match, team);
    foreman = new Foreman(match, team, intel, skill, rng);
    offensive = new Offensive(match, team, skill, intel, foreman, rng);
    planner = new GoalPlanner(match, team, intel, foreman);
    thieving = new Thieving(match, team, skill, intel);
    // Teams take stock on different ticks, which spreads the cost.
    clock = rng.below(LOOK_TICKS * LOOKS_PER_REVIEW);
  }

  @Override
  public void think() {
    finders.refresh();
    foreman.watchPad();
    boolean changed = muster();
    if (++clock % LOOK_TICKS == 0 || changed) {
      intel.refresh(bots);
      foreman.review(bots);
    }
    if (clock % (LOOK_TICKS * LOOKS_PER_REVIEW) == 0 || changed) {
      assignJobs();
    }
  }

  @Override
  public Command command(Unit unit) {
    // Units are asked about in order, so the search starts after the last one.
    for (int i = 0; i < bots.size(); i++) {
      lastAsked = (lastAsked + 1) % bots.size();
      if (bots.get(lastAsked).unit == unit) {
        return bots.get(lastAsked).command();
      }
    }
    return Command.IDLE;
  }

  /** Keeps a bot for each unit that no person has. True if they, or their orders, have changed. */
  private boolean muster() {
    boolean changed = false;
    int count = 0;
    for (int i = 0; i < team.units.size(); i++) {
      Unit unit = team.units.get(i);
      while (count < bots.size() && !isUnmanned(bots.get(count).unit)) {
        bots.remove(count);
        changed = true;
      }
      if (isUnmanned(unit)) {
        if (count == bots.size() || bots.get(count).unit != unit) {
          bots.add(count, mindFor(unit).waking());
        }
        changed |= bots.get(count++).hearOrder();
      }
    }
    while (bots.size() > count) {
      bots.remove(count);
      changed = true;
    }
    return changed;
  }

  private Mind mindFor(Unit unit) {
    return new Mind(match, unit, skill, intel, foreman, finders, rng);
  }

  private boolean isUnmanned(Unit unit) {
    return !unit.gone && match.seatOf(unit) == null;
  }

  private void assignJobs() {
    free.clear();
    for (int i = 0; i < bots.size(); i++) {
      Mind bot = bots.get(i);
      bot.ordered = obey(bot, bot.unit.order);
      if (!bot.ordered && !rest(bot)) {
        sendHome(bot);
        free.add(bot);
      }
    }
    planner.assign(free);
    if (planner.hunts) {
      thieving.assign(free);
    }
    offensive.assign(free, planner.prey, planner.hunts);
  }

  private boolean obey(Mind bot, Order order) {
    Actor target = order.target();
    if (order.kind() == Order.Kind.FREE || (target != null && !target.alive())) {
      return false;
    }
    boolean attacks = order.kind() == Order.Kind.ATTACK;
    if (order.kind() == Order.Kind.BUILD) {
      sendHome(bot);
    } else if (target == null || !match.sees(team, target)) {
      double y = bot.legs.groundAt(order.x(), order.z());
      bot.assign(attacks ? Job.ATTACK : Job.GUARD, null, order.x(), y, order.z(), HOLDING_RANGE);
    } else if (attacks) {
      bot.attack(target);
    } else {
      bot.assign(Job.GUARD, target, FOLLOWING_RANGE);
    }
    return true;
  }

  /** The badly hurt fall back to the base, which heals them, unless the fight is already there. */
  private boolean rest(Mind bot) {
    Unit unit = bot.unit;
    double health = (double) unit.health / unit.maxHealth;
    bot.resting =
        skill.knows(Trick.RETREATS)
            && team.baseStands()
            && intel.intruder == null
            && !match.overtime
            && unit.vehicle == null
            && unit.carried == null
            && match.mode().scoreToWin() == 0
            && health < (bot.resting ? RESTED_ABOVE : RETREAT_BELOW);
    if (bot.resting) {
      Place home = team.home;
      bot.assign(Job.RUN, null, home.x(), home.y(), home.z(), FOLLOWING_RANGE / 2);
    }
    return bot.resting;
  }

  /** With no work to do there, it strolls from post to post in front of the base. */
  private void sendHome(Mind bot) {
    Place home = team.home;
    int beat = (match.ticks + bot.unit.id * BEAT_TICKS / 3) / BEAT_TICKS;
    double heading = home.yaw() + Rng.mix(beat + Rng.mix(bot.unit.id)) % BEAT_DEGREES;
    double x = home.x() + Angle.sin(heading) * BEAT_RADIUS;
    double z = home.z() + Angle.cos(heading) * BEAT_RADIUS;
    bot.assign(Job.WORK, null, x, home.y(), z, FOLLOWING_RANGE);
  }

  @Override
  public void sync(MatchLedger ledger) {
    List<Unit> units = new ArrayList<>();
    for (Mind bot : bots) {
      units.add(bot.unit);
    }
    ledger.entities("minds", units);
    bots.subList(Math.min(units.size(), bots.size()), bots.size()).clear();
    for (int i = 0; i < units.size(); i++) {
      if (i == bots.size()) {
        bots.add(mindFor(units.get(i)));
      } else if (bots.get(i).unit != units.get(i)) {
        bots.set(i, mindFor(units.get(i)));
      }
      bots.get(i).sync(ledger);
    }
    clock = ledger.number("clock", clock);
    rng.sync(ledger);
    intel.sync(ledger);
    foreman.sync(ledger);
    offensive.sync(ledger);
    thieving.sync(ledger);
    planner.sync(ledger);
  }
}
