package flatshade.stackmates.hud;

import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.Event;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pickup;
import flatshade.stackmates.match.Seat;
import flatshade.stackmates.match.Structure;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.Weapon;
import org.jspecify.annotations.Nullable;

/** The one line of text that tells a player what has just happened. */
public final class News {
  private static final int LEAST_TICKS = 90;
  private static final int TICKS_PER_LETTER = 3;

  private final Match match;
  private final @Nullable Seat seat;
  private String text = "";
  private int until;

  /** The unit that the line is about, if it is advice for the one in hand, and its rounds then. */
  private @Nullable Unit advised;

  private int advisedAmmo;

  private boolean wasIdleHanded;

  /** News for a player, or with no seat for someone who watches. */
  public News(Match match, @Nullable Seat seat) {
    this.match = match;
    this.seat = seat;
  }

  /** Empty once there has been time to read it, or it has ceased to be true. */
  public String text() {
    return match.ticks() < until ? text : "";
  }

  private void say(String line) {
    if (!line.isEmpty()) {
      text = line;
      advised = null;
      until = match.ticks() + LEAST_TICKS + TICKS_PER_LETTER * line.length();
    }
  }

  /** Says something of a unit, for as long as it is in hand and has not been armed afresh. */
  private void advise(Unit unit, String line) {
    if (!line.isEmpty()) {
      say(line);
      advised = unit;
      advisedAmmo = unit.ammo();
    }
  }

  /** Call after every tick of the match. */
  public void tick() {
    for (int i = 0; i < match.events().size(); i++) {
      hear(match.events().get(i));
    }
    Unit unit = seat == null ? null : seat.unit();
    if (advised != null && (advised != unit || advised.ammo() > advisedAmmo)) {
      until = 0;
    }
    boolean firing = unit != null && unit.command().has(Controls.FIRE);
    if (unit != null && firing && wasIdleHanded && isEmptyHanded(unit)) {
      advise(unit, "No weapon yet. Stack a crate on your pad, and kick it open.");
    }
    wasIdleHanded = !firing && isEmptyHanded(unit);
  }

  private static boolean isEmptyHanded(@Nullable Unit unit) {
    return unit != null && unit.gun() == null && unit.carried() == null;
  }

  private void hear(Event event) {
    say(forEveryone(event));
    if (seat != null && event.team() == seat.team()) {
      say(forTeam(event));
    }
    if (seat != null && seat.unit() != null) {
      advise(seat.unit(), forUnit(event, seat.unit()));
    }
  }

  private static String forEveryone(Event event) {
    return switch (event.kind()) {
      case MESSAGE -> event.text();
      case OVERTIME -> "Overtime! Every base is crumbling.";
      case TEAM_OUT -> nameOf(event.team()) + " is out!";
      case CAPTURED -> nameOf(event.team()) + " took a post.";
      case WRECKED ->
          event.subject() instanceof Structure wreck
              ? nameOf(event.team()) + "’s " + wreck.name() + " is wrecked!"
              : "";
      case RESTORED -> nameOf(event.team()) + "’s base works again.";
      default -> "";
    };
  }

  private String forTeam(Event event) {
    if (event.subject() instanceof Unit unit) {
      UnitClass kind = unit.unitClass();
      return switch (event.kind()) {
        case SPAWNED, UPGRADED ->
            kind == UnitClass.RIVET ? "" : kind.title() + ": " + kind.talent().description();
        case ORDERED -> kind.title() + ": " + answer(unit);
        default -> "";
      };
    }
    boolean baseLost =
        event.kind() == Event.Kind.WRECKED && event.subject() instanceof Structure s && s.isBase();
    return baseLost && !match.overtime()
        ? "Your base is wrecked! Bring it crates to repair it."
        : "";
  }

  private static String answer(Unit unit) {
    return switch (unit.order().kind()) {
      case FREE -> "I’ll find something to do.";
      case FOLLOW -> "Right behind you!";
      case ATTACK -> "Attacking!";
      case HOLD -> "Holding here.";
      case BUILD -> "Building it!";
    };
  }

  private static String forUnit(Event event, Unit unit) {
    boolean mine = event.subject() == unit;
    return switch (event.kind()) {
      case REFUSED -> mine ? event.text() : "";
      case CLICKED -> mine ? "Out of ammunition. Kick a loose crate for more." : "";
      case TAKEN ->
          event.other() == unit && event.subject() instanceof Pickup pickup
              ? describe(pickup.weapon())
              : "";
      default -> "";
    };
  }

  private static String describe(@Nullable Weapon weapon) {
    if (weapon == null) {
      return "";
    }
    String use =
        switch (weapon.gun(false).style()) {
          case SPRAY -> "hold fire for a stream of shots.";
          case SPIN_UP -> "keep firing and it speeds up.";
          case SPREAD -> "best from close up.";
          case ROCKET -> "mind the blast.";
          case HOMING -> "it finds its own way.";
          case FLAME -> "sets a whole crowd alight.";
          case FREEZE -> "the frozen take double damage.";
          case LOB -> "lob it over cover.";
          case FUSE -> "throw it, then stand well back.";
          case CLUSTER -> "bursts into bomblets.";
          case CHAIN -> "jumps from one enemy to the next.";
          case BEAM -> "hits everyone in a line.";
        };
    return weapon.title() + ": " + use;
  }

  private static String nameOf(@Nullable Team team) {
    return team == null ? "" : team.colour().title();
  }
}
