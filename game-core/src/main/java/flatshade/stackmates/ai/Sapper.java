package flatshade.stackmates.ai;

import flatshade.engine.math.Angle;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bot's work in the field: when to set a tower down as a stack, and when to kick one at the
 * enemy. It remembers nothing.
 */
final class Sapper {
  /** Its own stacks stand at least this far apart, unless a fight is on. */
  private static final double SPACING = 6;

  private static final double SIEGE_RANGE = 7.5;

  /** On the march, it takes up crates that lie this near. */
  private static final double ON_THE_WAY = 5;

  private static final double SHUNT_RANGE = 8;
  private static final double SHUNT_CONE = 14;

  private final Mind bot;
  private final Match match;
  private final Unit unit;

  Sapper(Mind bot) {
    this.bot = bot;
    match = bot.match;
    unit = bot.unit;
  }

  /** True if this has taken the decision. */
  boolean run(@Nullable Actor foe, @Nullable Entity claimed) {
    if (bot.skill.stacks == 0
        || unit.vehicle != null
        || bot.ordered
        || bot.isPorter()
        || unit.team.rationed()
        || bot.foreman.goal != null) {
      return false;
    }
    if (unit.cratesCarried() > 1 && isWorthBuilding(foe)) {
      return build(foe);
    }
    return foe != null ? shunt(foe) : bot.job == Job.ATTACK && takeAlong(claimed);
  }

  /** Whether a unit on the march should keep the crates that it has. */
  boolean keepsCrates(@Nullable Actor foe) {
    return bot.skill.stacks > 0 && foe == null && bot.job == Job.ATTACK && !bot.ordered;
  }

  private boolean isWorthBuilding(@Nullable Actor foe) {
    if (foe != null) {
      boolean armed = !(foe instanceof Unit enemy) || enemy.armed();
      return armed
          && (!(foe instanceof Structure) || unit.distanceTo(foe) < SIEGE_RANGE + foe.radius);
    }
    if (!match.mode().stacksCrumble() && bot.job == Job.WORK) {
      // A gun that stays is worth having at home, as many as the rules allow.
      return isDiggingIn()
          && standing(Double.MAX_VALUE) < match.balance.mostStacks
          && standing(SPACING / 2) == 0;
    }
    if (bot.job != Job.WORK
        || standing(Double.MAX_VALUE) >= bot.skill.stacks
        || standing(SPACING) > 0) {
      return false;
    }
    return bot.foreman.recipe == null
        || (bot.foreman.ready && isOnContestedGround())
        || isDiggingIn();
  }

  /** Whether its team has nothing to do but defend a building near here, and has the hands to. */
  private boolean isDiggingIn() {
    List<Goal> goals = match.mode().goals(unit.team);
    return goals.size() == 1
        && goals.get(0).kind() == Goal.Kind.DEFEND
        && goals.get(0).target() instanceof Structure building
        && unit.distanceTo(building) < Intel.HOME_RANGE
        && unit.team.size() > 2
        && unit.armed();
  }

  private int standing(double within) {
    int count = 0;
    for (int i = 0; i < match.stacks.size(); i++) {
      Stack stack = match.stacks.get(i);
      count += stack.team == unit.team && unit.distanceTo(stack) < within ? 1 : 0;
    }
    return count;
  }

  private boolean isOnContestedGround() {
    for (int i = 0; i < match.sites.size(); i++) {
      Site site = match.sites.get(i);
      if ((site.owner == null || site.kind != Site.Kind.DROP)
          && unit.distanceTo(site) < site.radius() + SPACING / 2) {
        return true;
      }
    }
    return false;
  }

  private boolean build(@Nullable Actor foe) {
    Prompt prompt = match.action(unit);
    StackKind offered = prompt.stack;
    if (prompt.verb != Prompt.Verb.BUILD || offered == null) {
      return false;
    }
    if (foe != null) {
      bot.legs.head(foe.x - unit.x, foe.z - unit.z);
    }
    if (prompt.target == unit
        && unit.stackPick < match.content.stacks.size()
        && !suits(offered, foe)) {
      bot.pick(0);
    } else {
      bot.press(Controls.ACT);
    }
    return true;
  }

  /**
   * Cover for guns that it already has here, and otherwise a gun, with all the crates that it can
   * take.
   */
  private boolean suits(StackKind kind, @Nullable Actor foe) {
    boolean wantsCover = foe instanceof Unit && standing(SPACING / 2) > 0;
    return wantsCover
        ? kind.gun() == null
        : kind.gun() != null && (kind.crates() == unit.cratesCarried() || foe != null);
  }

  private boolean shunt(Actor foe) {
    if (!(foe instanceof Unit)
        || unit.carried != null
        || unit.distanceTo(foe) > SHUNT_RANGE
        || standing(Measures.KICK_REACH + 1) == 0) {
      return false;
    }
    Prompt kick = match.kick(unit);
    boolean linedUp =
        kick.verb == Prompt.Verb.SHUNT
            && Math.abs(Angle.signed(unit.headingTo(kick) - unit.headingTo(foe))) < SHUNT_CONE;
    if (linedUp) {
      bot.aimAt(kick);
      bot.press(Controls.KICK);
    }
    return linedUp;
  }

  private boolean takeAlong(@Nullable Entity claimed) {
    if (unit.cratesCarried() >= Math.min(2, match.balance.mostCarried)
        || !(bot.target instanceof Structure)) {
      return false;
    }
    Crate best = null;
    for (int i = 0; i < match.crates.size(); i++) {
      Crate crate = match.crates.get(i);
      if (crate.state == Load.State.LOOSE
          && crate.contested
          && unit.distanceTo(crate) < (best == null ? ON_THE_WAY : unit.distanceTo(best))
          && bot.wouldTake(crate, claimed)) {
        best = crate;
      }
    }
    if (best != null) {
      bot.claim = best;
      bot.use(best);
    }
    return best != null;
  }
}
