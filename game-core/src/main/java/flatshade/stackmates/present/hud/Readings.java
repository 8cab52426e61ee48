package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.content.Word;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.combat.Rallies;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Small facts about a match, in the form in which the HUD shows them. */
public final class Readings {
  private static final int COMBAT_TICKS = 3 * Match.TICKS_PER_SECOND;
  private static final double ON_A_MOUNT = 0.5;
  private static final double ORNAMENT = 0.7;

  /** The icons that a weapon or a vehicle may choose among. */
  public static final List<String> WEAPON_ICONS =
      List.of("light", "thrown", "heavy", "star", "bolt", "heart", "attack", "repair", "vehicle");

  /** The faces that a rival may choose among. */
  public static final List<String> FACES =
      List.of("dozy", "pilfer", "limpet", "gaffer", "treads", "fizz", "admiral", "rivet");

  /** The ornaments that have an icon of the same name. */
  public static final List<String> INGREDIENT_ICONS = List.of("coil", "horseshoe", "keg");

  private Readings() {}

  /** Refuses content that names an icon which there is not. */
  public static void insistOnIcons(Content content) {
    for (Weapon weapon : content.weapons) {
      insistOnIcon(weapon.icon());
    }
    for (VehicleType vehicle : content.vehicles) {
      insistOnIcon(vehicle.look().icon());
    }
    for (Rival rival : content.rivals) {
      if (!FACES.contains(rival.face.text())) {
        Ids.read(rival.face.row(), 0, FACES);
      }
    }
  }

  private static void insistOnIcon(Word icon) {
    if (!Word.isPath(icon.text()) && !WEAPON_ICONS.contains(icon.text())) {
      Ids.read(icon.row(), 0, WEAPON_ICONS);
    }
  }

  public static String icon(Ingredient ingredient) {
    String ornament = ingredient.model().text();
    return INGREDIENT_ICONS.contains(ornament) ? ornament : "crate";
  }

  /** Where on its bar a base will next rally, from 0 to 100; 0 if it will not. */
  public static int rallyPercent(Match match, Actor actor) {
    return actor instanceof Structure base && base.alive()
        ? Rallies.nextMark(match, base) * 100 / Math.max(1, base.maxHealth)
        : 0;
  }

  /** The first giant that is still standing, if there is one. */
  public static @Nullable Structure giant(Match match) {
    for (int i = 0; i < match.structures.size(); i++) {
      if (match.structures.get(i).boss && match.structures.get(i).alive()) {
        return match.structures.get(i);
      }
    }
    return null;
  }

  /** 0 unless the base is winding up. */
  public static int secondsToRally(Match match, Structure base) {
    return base.rallyTick > match.ticks ? wholeSeconds(base.rallyTick - match.ticks) : 0;
  }

  /** 0 for a build that is super already, or will never ripen. */
  public static int secondsToRipen(Match match, Pad pad, Build build) {
    return match.ripeness(pad, build) == 0 || match.isSuper(pad, build)
        ? 0
        : wholeSeconds(pad.shutSince(build) + match.balance.ripenTicks - match.ticks);
  }

  private static int wholeSeconds(int ticks) {
    return (ticks + Match.TICKS_PER_SECOND - 1) / Match.TICKS_PER_SECOND;
  }

  /** Whether a build has been shut too long for its team to be still adding to it. */
  static boolean isHalfRipe(Match match, Pad pad) {
    return match.isRipening(pad) && match.ripeness(pad, pad.builds().get(0)) >= 0.5;
  }

  /** How tall an actor is drawn, in cells: an ingredient below lifts it, and one above tops it. */
  public static double height(Actor actor) {
    return actor.height
        + (actor.mix.bottom() == null ? 0 : ON_A_MOUNT)
        + (actor.mix.top() == null ? 0 : ORNAMENT);
  }

  /** The ingredients in what a unit fights with. */
  public static Mix gearMix(Unit unit) {
    return unit.vehicle != null ? unit.vehicle.mix : unit.shotMix();
  }

  /** The name of what a unit fights with, ingredients and all. */
  public static Message gearTitle(Unit unit, Gun gun) {
    return gearMix(unit)
        .title(unit.vehicle != null && !unit.isGunner() ? unit.vehicle.type.title() : gun.title());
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
    boolean rallying = actor instanceof Structure base && secondsToRally(match, base) > 0;
    return rallying || match.ticks - latest < COMBAT_TICKS;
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
      return unit.vehicle.type.look().icon().text();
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
