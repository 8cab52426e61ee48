package flatshade.stackmates.hud;

import flatshade.stackmates.match.Crate;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Event;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Structure;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import java.util.Arrays;
import java.util.List;

/** The latest place of each kind of event that a team should know about, in view or not. */
public final class Alerts {
  private static final int SHOWN_TICKS = 3 * Match.TICKS_PER_SECOND;

  /** What an alert is about. */
  public enum Kind {
    BASE("base", "Base under attack", true),
    THIEF("crate", "Thief!", true),
    MATE("team-mate", "Help!", true),
    SUPER_CRATE("star", "Super crate", false);

    public static final List<Kind> ALL = List.of(values());

    public final String icon;
    public final String text;
    public final boolean urgent;

    Kind(String icon, String text, boolean urgent) {
      this.icon = icon;
      this.text = text;
      this.urgent = urgent;
    }
  }

  private final Match match;
  private final Team team;
  private final int[] raised = new int[Kind.ALL.size()];
  private final double[] places = new double[Kind.ALL.size() * 3];

  public Alerts(Match match, Team team) {
    this.match = match;
    this.team = team;
    Arrays.fill(raised, Entity.NEVER);
  }

  /** Takes in the latest tick, and says whether it began an alert that deserves a siren. */
  public boolean tick() {
    boolean siren = false;
    for (int i = 0; i < match.events().size(); i++) {
      siren |= hear(match.events().get(i));
    }
    return siren;
  }

  private boolean hear(Event event) {
    Entity subject = event.subject();
    boolean ours = event.team() == team;
    return switch (event.kind()) {
      case HURT ->
          ours
              && event.other() instanceof Unit attacker
              && attacker.isEnemyOf(team)
              && raise(subject instanceof Structure ? Kind.BASE : Kind.MATE, event);
      case ROBBED -> ours && raise(Kind.THIEF, event);
      case CRATE_DROPPED ->
          subject instanceof Crate crate
              && crate.isSuper()
              && raise(Kind.SUPER_CRATE, event.x(), crate.landingY(), event.z());
      default -> false;
    };
  }

  private boolean raise(Kind kind, Event event) {
    return raise(kind, event.x(), event.y(), event.z());
  }

  private boolean raise(Kind kind, double x, double y, double z) {
    boolean began = !shows(kind);
    raised[kind.ordinal()] = match.ticks();
    places[kind.ordinal() * 3] = x;
    places[kind.ordinal() * 3 + 1] = y;
    places[kind.ordinal() * 3 + 2] = z;
    // Team-mates are hit too often for each fight to be worth a siren.
    return began && kind.urgent && kind != Kind.MATE;
  }

  public boolean shows(Kind kind) {
    return match.ticks() - raised[kind.ordinal()] < SHOWN_TICKS;
  }

  public double x(Kind kind) {
    return places[kind.ordinal() * 3];
  }

  public double y(Kind kind) {
    return places[kind.ordinal() * 3 + 1];
  }

  public double z(Kind kind) {
    return places[kind.ordinal() * 3 + 2];
  }
}
