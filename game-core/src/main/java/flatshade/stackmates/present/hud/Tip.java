package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Label;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt.Verb;
import flatshade.stackmates.rules.combat.Rallies;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of the game that is taught once, when it first matters. The most fleeting come first. */
public enum Tip {
  RALLY("base", 0),
  INGREDIENT("crate", 0),
  FIELD("turret", Controls.ACT),
  TOWER("tower", Controls.ACT),
  SHUNT("turret", Controls.KICK),
  WILDLIFE("bird", 0),
  BARREL("alert", 0),
  LOCKER("star", Controls.KICK),
  RIPENING("ripe", 0),
  RAID("ripe", 0),
  COUNTERS("attack", 0),
  SCORING("flag", 0),
  CREW("team-mate", 0),
  MIDDLE("crate", 0);

  static final List<Tip> ALL = List.of(values());

  /** In cells. */
  private static final double AT_HAND = 4;

  private static final double IN_VIEW = 9;

  /** How long a player is left to find out for themselves. */
  private static final int SOON_TICKS = 12 * Match.TICKS_PER_SECOND;

  private static final int LATER_TICKS = 45 * Match.TICKS_PER_SECOND;

  final String icon;
  private final int button;

  Tip(String icon, int button) {
    this.icon = icon;
    this.button = button;
  }

  /** The tip, if it matters now to the player who has a unit. */
  @Nullable Line offer(Match match, Unit unit) {
    Team team = unit.team;
    return switch (this) {
      case RALLY -> when(isARallyComing(match, unit));
      case INGREDIENT -> about(ingredientWithin(match, unit, AT_HAND));
      case FIELD -> when(match.action(unit).verb == Verb.BUILD);
      case TOWER -> when(match.action(unit).verb == Verb.PILE_ON);
      case SHUNT -> when(match.kick(unit).verb == Verb.SHUNT);
      case WILDLIFE, BARREL, LOCKER -> about(fixture(match, unit));
      case RIPENING ->
          team.pad != null && match.isRipening(team.pad) && unit.distanceTo(team.pad) < IN_VIEW
              ? line(match.balance.ripenTicks / Match.TICKS_PER_SECOND)
              : null;
      case RAID -> when(isWorthARaid(match, team));
      case COUNTERS -> about(threat(match, unit));
      case SCORING ->
          when(match.ticks > SOON_TICKS && hasHelp(match, team) && match.mode().scoreToWin() > 0);
      case CREW ->
          when(
              match.ticks > SOON_TICKS
                  && hasHelp(match, team)
                  && team.pad != null
                  && team.size() < team.sizeLimit
                  && team.built(Recipe.TEAMMATE) == 0);
      case MIDDLE ->
          when(
              match.ticks > LATER_TICKS && ingredientWithin(match, unit, Double.MAX_VALUE) != null);
    };
  }

  private @Nullable Line when(boolean matters) {
    return matters ? line() : null;
  }

  private @Nullable Line about(@Nullable Label subject) {
    return subject == null ? null : line(subject.title(), subject.beats());
  }

  private Line line(Object... arguments) {
    Message text = Message.of("stackmates.news.tip." + Ids.of(this), arguments);
    return new Line(Line.Kind.TIP, text, icon, button, null);
  }

  private static boolean hasHelp(Match match, Team team) {
    for (int i = 0; i < team.units.size(); i++) {
      if (match.isFree(team.units.get(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isARallyComing(Match match, Unit unit) {
    for (int i = 0; i < match.structures.size(); i++) {
      Structure base = match.structures.get(i);
      boolean concerns = base.team == unit.team || unit.distanceTo(base) < 2 * IN_VIEW;
      if (concerns && Rallies.nextMark(match, base) > 0 && Readings.inCombat(match, base)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Label ingredientWithin(Match match, Unit unit, double range) {
    for (int i = 0; i < match.crates.size(); i++) {
      Crate crate = match.crates.get(i);
      boolean free = crate.state == Load.State.LOOSE || crate == unit.carried;
      if (crate.ingredient != null && free && unit.distanceTo(crate) < range) {
        return crate.ingredient.label();
      }
    }
    return null;
  }

  private @Nullable Label fixture(Match match, Unit unit) {
    for (int i = 0; i < match.fixtures.size(); i++) {
      Fixture fixture = match.fixtures.get(i);
      FixtureKind kind = fixture.kind;
      boolean shows =
          switch (this) {
            case WILDLIFE ->
                fixture.isWildlife()
                    && unit.distanceTo(fixture) < (fixture.hauling ? IN_VIEW : AT_HAND);
            case BARREL -> kind.blast() > 0 && unit.distanceTo(fixture) < AT_HAND;
            default -> kind.hides() && kind.blast() == 0 && unit.distanceTo(fixture) < AT_HAND;
          };
      if (shows && !fixture.broken) {
        return kind.label();
      }
    }
    return null;
  }

  private static boolean isWorthARaid(Match match, Team team) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      if (!pad.isOpenTo(team) && Readings.isHalfRipe(match, pad)) {
        return true;
      }
    }
    return false;
  }

  /** An enemy specialist or vehicle in view, whose row says what it beats. */
  private static @Nullable Label threat(Match match, Unit unit) {
    for (int i = 0; i < match.units.size(); i++) {
      Unit enemy = match.units.get(i);
      Label label = enemy.vehicle != null ? enemy.vehicle.type.label() : enemy.unitClass.label();
      if ((enemy.vehicle != null || enemy.unitClass.recipe() == Recipe.SPECIALIST)
          && enemy.isEnemyOf(unit.team)
          && isInView(match, unit, enemy)
          && !label.beats().equals(Message.NONE)) {
        return label;
      }
    }
    return null;
  }

  private static boolean isInView(Match match, Unit unit, Entity thing) {
    return unit.distanceTo(thing) < IN_VIEW && match.sees(unit.team, thing);
  }
}
