package flatshade.stackmates.hud;

import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Order;
import flatshade.stackmates.match.Structure;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.tables.Weapon;

/** Small facts about a match, in the form in which the HUD shows them. */
public final class Readings {
  private static final int COMBAT_TICKS = 3 * Match.TICKS_PER_SECOND;

  private Readings() {}

  /** The seconds left, or with no time limit the seconds played. */
  public static int clock(Match match) {
    int limit = match.limitTicks();
    int left = Math.max(0, limit - match.ticks() + Match.TICKS_PER_SECOND - 1);
    return (limit > 0 ? left : match.ticks()) / Match.TICKS_PER_SECOND;
  }

  public static String minutes(int seconds) {
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }

  /** From 0 to 100; only the dead have 0. */
  public static int healthPercent(Actor actor) {
    int most = Math.max(1, actor.maxHealth());
    return (Math.max(0, actor.health()) * 100 + most - 1) / most;
  }

  /** Whether its health bar shows: it was hurt a moment ago, is shooting, or awaits repair. */
  public static boolean inCombat(Match match, Actor actor) {
    int latest =
        Math.max(
            actor.hurtTick(), actor instanceof Unit unit ? unit.firedTick() : actor.hurtTick());
    if (actor instanceof Structure structure && structure.wrecked()) {
      return structure.isBase() && !actor.team().out() && !match.overtime();
    }
    return match.ticks() - latest < COMBAT_TICKS;
  }

  /** The icon for a unit's order or, if it has none, for what it holds. Empty for nothing. */
  public static String job(Unit unit) {
    boolean idle = unit.order().kind() == Order.Kind.FREE && unit.carried() == null;
    return idle ? gear(unit) : icon(unit.order().kind());
  }

  public static String icon(Order.Kind order) {
    return switch (order) {
      case FOLLOW -> "follow";
      case ATTACK -> "attack";
      case HOLD -> "hold";
      case BUILD -> "repair";
      case FREE -> "crate";
    };
  }

  /** The icon for what a unit fights with. Empty for nothing. */
  public static String gear(Unit unit) {
    Weapon weapon = unit.weapon();
    if (unit.vehicle() != null) {
      return Recipe.VEHICLE.id();
    }
    return weapon == null ? "" : weapon.recipe().id();
  }

  /** Why a player has no unit. */
  public static String absence(Team team) {
    if (team.out()) {
      return "Your team is out.";
    }
    return team.reinforcementTicks() > 0 ? "A new trooper is on the way…" : "Knocked out!";
  }
}
