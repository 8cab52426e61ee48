package flatshade.stackmates.ai;

import flatshade.engine.state.Cache;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Position;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shares out the goals of a mode or a mission among a team's bots. */
final class GoalPlanner {
  private static final double CLOSE_ESCORT = 2;
  private static final double LOOSE_ESCORT = 4;
  private static final double BESIDE_A_GIANT = 5;
  private static final double LONG_RUN = 70;
  private static final int PARTY = 3;
  private static final int SETTING_OUT_TICKS = 7 * Match.TICKS_PER_SECOND;
  private static final int LONGEST_WAIT_TICKS = 50 * Match.TICKS_PER_SECOND;
  private static final double WITH_THE_PERSON = 8;

  // What makes one goal better than another for a unit, as so many cells nearer.
  private static final double FOR_EACH_FEWER_ON_IT = 14;
  private static final double FOR_A_POST_TO_TAKE = 40;
  private static final double FOR_A_THIEF_TO_CATCH = 30;

  /** What a long run counts as, or else guarding at home would always seem the better goal. */
  private static final double ANY_LONG_RUN = 30;

  /** What the goals say to attack, if anything. */
  @Cache @Nullable Actor prey;

  /** Whether they say to attack everyone, so that enemies must be looked for. */
  @Cache boolean hunts;

  private final Match match;
  private final Team team;
  private final Intel intel;
  private final Foreman foreman;
  private int setOutTick;
  @Cache private int[] hands = new int[0];

  GoalPlanner(Match match, Team team, Intel intel, Foreman foreman) {
    this.match = match;
    this.team = team;
    this.intel = intel;
    this.foreman = foreman;
  }

  /** Gives jobs to some of the bots, and takes those out of the list. */
  void assign(List<Mind> bots) {
    List<Goal> goals = match.mode().goals(team);
    if (hands.length < goals.size()) {
      hands = new int[goals.size()];
    }
    prey = null;
    hunts = false;
    for (int i = goals.size() - 1; i >= 0; i--) {
      Goal goal = goals.get(i);
      hands[i] = 0;
      if (goal.kind() == Goal.Kind.DEFEAT_ALL) {
        prey = intel.prey();
        hunts = true;
      } else if (goal.kind() == Goal.Kind.DESTROY && goal.target() instanceof Actor actor) {
        prey = actor.alive() ? actor : prey;
      }
    }
    if (team.puzzling) {
      solve(bots, goals);
      return;
    }
    if (intel.hasPerson() && match.mode().scoreToWin() == 0) {
      return; // A mission is the person's to win; team-mates come along or stay at work.
    }
    gatherParty(bots, goals);
    boolean building = foreman.recipe != null && !isSettingOut();
    Mind builder = building ? builder(bots) : null;
    for (int i = bots.size() - 1; i >= 0; i--) {
      Mind bot = bots.get(i);
      boolean stays = bot == builder || (building && !bot.unit.armed() && isPreparing());
      int best = stays && !(bot.unit.carried instanceof Token) ? -1 : bestGoal(bot.unit, goals);
      if (best >= 0 && !awaitsParty(bot.unit, goals.get(best))) {
        hands[best]++;
        pursue(bots.remove(i), goals.get(best));
      }
    }
  }

  /**
   * In a puzzle, a person's team-mates stay where they are left. Otherwise the best jumper builds
   * while there is more to build, and then they take the plates in order, the oldest first.
   */
  private void solve(List<Mind> bots, List<Goal> goals) {
    Goal.Kind next = goals.isEmpty() || intel.hasPerson() ? null : goals.get(0).kind();
    Unit worker = null;
    for (int i = 0; i < bots.size(); i++) {
      Unit unit = bots.get(i).unit;
      boolean better =
          worker == null || unit.unitClass.jumpHeight() >= worker.unitClass.jumpHeight();
      worker = better ? unit : worker;
    }
    // A second player's unit is one more than the solution counts on.
    int spare = Math.max(0, bots.size() - goals.size());
    for (int i = bots.size() - 1; i >= 0; i--) {
      Mind bot = bots.remove(i);
      if (next == Goal.Kind.PRESS && i >= spare) {
        pursue(bot, goals.get(i - spare));
      } else if (bot.unit == worker && (next == Goal.Kind.FORTIFY || next == Goal.Kind.HAUL)) {
        pursue(bot, goals.get(0));
      } else if (bot.unit != worker || next != Goal.Kind.BUILD) {
        bot.assign(Job.RUN, null, bot.unit.x, bot.unit.y, bot.unit.z, CLOSE_ESCORT);
      }
    }
  }

  /** Notes when enough of the armed are at home to set out on a long run together. */
  private void gatherParty(List<Mind> bots, List<Goal> goals) {
    int atHome = 0;
    boolean waiting = false;
    for (int i = 0; i < bots.size(); i++) {
      Unit unit = bots.get(i).unit;
      atHome += unit.armed() && unit.distanceTo(team.home) < Stock.YARD ? 1 : 0;
      for (int j = 0; j < goals.size(); j++) {
        waiting |= awaitsParty(unit, goals.get(j));
      }
    }
    if (waiting
        && (atHome >= Math.min(PARTY, team.sizeLimit)
            || match.ticks > setOutTick + LONGEST_WAIT_TICKS)) {
      setOutTick = match.ticks;
    }
  }

  private boolean isSettingOut() {
    return setOutTick > 0 && match.ticks < setOutTick + SETTING_OUT_TICKS;
  }

  /** One who goes so far alone only meets a whole team at the other end. */
  private boolean awaitsParty(Unit unit, Goal goal) {
    return goal.kind() == Goal.Kind.DELIVER
        && goal.target() instanceof Load prize
        && prize.distanceTo(team.home) > LONG_RUN
        && unit.distanceTo(team.home) < 2 * Stock.YARD
        && !isSettingOut();
  }

  void sync(MatchLedger ledger) {
    setOutTick = ledger.number("set-out-tick", setOutTick);
  }

  /** Points are scored from the start, but a mission is better begun with guns. */
  private boolean isPreparing() {
    return match.mode().scoreToWin() == 0 && intel.seesCrates();
  }

  /** One hand stays at the pad: the worst armed, or among equals the nearest to home. */
  private @Nullable Mind builder(List<Mind> bots) {
    Mind best = null;
    double least = Double.MAX_VALUE;
    for (int i = 0; i < bots.size() && team.size() > 1; i++) {
      Unit unit = bots.get(i).unit;
      double cost = unit.distanceTo(team.home);
      cost += Intel.firepower(unit) * FOR_A_POST_TO_TAKE;
      cost -= unit.carried instanceof Crate ? FOR_EACH_FEWER_ON_IT : 0;
      if (cost < least) {
        least = cost;
        best = bots.get(i);
      }
    }
    return intel.seesCrates() || (best != null && best.unit.carried != null) ? best : null;
  }

  private int bestGoal(Unit unit, List<Goal> goals) {
    int best = -1;
    double least = Double.MAX_VALUE;
    for (int i = 0; i < goals.size(); i++) {
      double cost = cost(unit, goals.get(i)) + hands[i] * FOR_EACH_FEWER_ON_IT;
      boolean taken = hands[i] > 0 && goals.get(i).kind() == Goal.Kind.FORTIFY;
      if (cost < least && !taken && isTheirsToPursue(unit, goals.get(i))) {
        least = cost;
        best = i;
      }
    }
    return best;
  }

  /**
   * A person's team-mates help with the goal that the person has gone to, and start none of their
   * own.
   */
  private boolean isTheirsToPursue(Unit unit, Goal goal) {
    Position where = goal.target() != null ? goal.target() : goal.site();
    return !intel.hasPerson()
        || where == null
        || where == unit.carried
        || intel.personIsNear(where.x, where.z, WITH_THE_PERSON);
  }

  private double cost(Unit unit, Goal goal) {
    Entity target = goal.target();
    Site site = goal.site();
    double toSite = site == null ? 0 : unit.distanceTo(site);
    if (goal.kind() == Goal.Kind.FORTIFY) {
      return unit.vehicle == null ? toSite : Double.POSITIVE_INFINITY;
    }
    if (goal.kind() == Goal.Kind.HAUL || goal.kind() == Goal.Kind.PRESS) {
      return toSite;
    }
    if (target == null) {
      boolean safe = site != null && isOurs(site.owner) && site.claimant == null;
      return goal.kind() != Goal.Kind.HOLD
          ? Double.POSITIVE_INFINITY
          : toSite + (safe ? FOR_A_POST_TO_TAKE : 0);
    }
    if (target == unit.carried || target == unit.vehicle) {
      return toSite - Integer.MAX_VALUE;
    }
    Unit holder = holder(target);
    boolean stolen = holder != null && holder.isEnemyOf(team);
    return switch (goal.kind()) {
      case DELIVER ->
          target.distanceTo(team.home) > LONG_RUN ? ANY_LONG_RUN : unit.distanceTo(target);
      case DRIVE, ESCORT -> unit.distanceTo(target);
      case DEFEND -> {
        boolean idle = prey != null || target instanceof Structure;
        double calm = idle ? Double.POSITIVE_INFINITY : 2 * FOR_A_POST_TO_TAKE;
        yield unit.distanceTo(target) + (stolen ? -FOR_A_THIEF_TO_CATCH : calm);
      }
      default -> Double.POSITIVE_INFINITY;
    };
  }

  private void pursue(Mind bot, Goal goal) {
    Entity target = goal.target();
    Site site = goal.site();
    Unit holder = target == null ? null : holder(target);
    boolean fetches = goal.kind() == Goal.Kind.DELIVER || goal.kind() == Goal.Kind.DRIVE;
    if (goal.kind() == Goal.Kind.FORTIFY || goal.kind() == Goal.Kind.HAUL) {
      Position where = site != null ? site : Objects.requireNonNull(target);
      Job job = goal.kind() == Goal.Kind.HAUL ? Job.HAUL : Job.FORTIFY;
      bot.assign(
          job, null, where.x, where.y, where.z, site != null ? site.radius() : BESIDE_A_GIANT);
    } else if (holder != null && holder.isEnemyOf(team)) {
      bot.attack(holder.body());
    } else if (target != null && (!fetches || (holder != null && holder != bot.unit))) {
      bot.assign(Job.GUARD, target, goal.kind() == Goal.Kind.ESCORT ? CLOSE_ESCORT : LOOSE_ESCORT);
    } else if (site != null) {
      Job job = fetches ? Job.DELIVER : Job.GUARD;
      bot.assign(job, target, site.x, site.y, site.z, site.radius() / 2);
    }
  }

  private boolean isOurs(@Nullable Team owner) {
    return owner != null && owner.isAlliedWith(team);
  }

  private static @Nullable Unit holder(Entity target) {
    if (target instanceof Load load) {
      return load.state == Load.State.CARRIED ? load.handler : null;
    }
    return target instanceof Vehicle vehicle ? vehicle.driver : null;
  }
}
