package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;

/** Small facts about a match, in the form in which the HUD shows them. */
public final class Readings {
  private static final int COMBAT_TICKS = 3 * Match.TICKS_PER_SECOND;

  /** The icons that a weapon may choose among. */
  public static final List<String> WEAPON_ICONS =
      List.of("light", "thrown", "heavy", "star", "bolt", "heart", "attack", "repair");

  private Readings() {}

  /** Refuses content that names an icon which there is not. */
  public static void insistOnIcons(Content content) {
    for (Weapon weapon : content.weapons) {
      if (!WEAPON_ICONS.contains(weapon.icon().text())) {
        Ids.read(weapon.icon().row(), 0, WEAPON_ICONS);
      }
    }
  }

  /** The icon for a class, which is the face of its model. */
  public static String face(UnitClass unitClass) {
    return unitClass.look().model().text();
  }

  /** The seconds left, or with no time limit the seconds played. */
  public static int clock(Match match) {
    int limit = match.limitTicks();
    int left = Math.max(0, limit - match.ticks + Match.TICKS_PER_SECOND - 1);
    return (limit > 0 ? left : match.ticks) / Match.TICKS_PER_SECOND;
  }

  public static String minutes(int seconds) {
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }

  /** From 0 to 100; only the dead have 0. */
  public static int healthPercent(Actor actor) {
    int most = Math.max(1, actor.maxHealth);
    return (Math.max(0, actor.health) * 100 + most - 1) / most;
  }

  /** Whether its health bar shows: it was hurt a moment ago, is shooting, or awaits repair. */
  public static boolean inCombat(Match match, Actor actor) {
    int latest =
        Math.max(actor.hurtTick, actor instanceof Unit unit ? unit.firedTick : actor.hurtTick);
    if (actor instanceof Structure structure && structure.wrecked) {
      return structure.isBase() && !actor.team.out && !match.overtime;
    }
    return match.ticks - latest < COMBAT_TICKS;
  }

  /** The icon for a unit's order or, if it has none, for what it holds. Empty for nothing. */
  public static String job(Unit unit) {
    boolean idle = unit.order.kind() == Order.Kind.FREE && unit.carried == null;
    return idle ? gear(unit) : icon(unit.order.kind());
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
    Weapon weapon = unit.weapon;
    if (unit.vehicle != null) {
      return Recipe.VEHICLE.id();
    }
    return weapon == null ? "" : weapon.icon().text();
  }

  /** Why a player has no unit. */
  public static Message absence(Team team) {
    if (team.out) {
      return Message.of("stackmates.news.absence.out");
    }
    return team.reinforcementTicks > 0
        ? Message.of("stackmates.news.absence.coming")
        : Message.of("stackmates.news.absence.knocked-out");
  }
}
