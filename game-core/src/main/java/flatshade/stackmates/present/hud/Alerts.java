package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import java.util.Arrays;
import java.util.List;

/** The latest place of each kind of event that a team should know about, in view or not. */
public final class Alerts {
  private static final int SHOWN_TICKS = 3 * Match.TICKS_PER_SECOND;

  /** A crate that wildlife takes within this many cells of home was the team's. */
  private static final double HOME_RANGE = 14;

  /** What an alert is about. */
  public enum Kind {
    BASE("base", true),
    THIEF("crate", true),
    MATE("team-mate", true),
    SUPER_CRATE("star", false),
    RIPENING("ripe", false),
    RIPE("ripe", false),
    BIRD("bird", false);

    public static final List<Kind> ALL = List.of(values());

    public final String icon;

    public final boolean urgent;

    Kind(String icon, boolean urgent) {
      this.icon = icon;

      this.urgent = urgent;
    }

    public Message text() {
      return Message.of("stackmates.news.alert." + Ids.of(this));
    }
  }

  private final Match match;
  private final Team team;
  private final int[] raised = new int[Kind.ALL.size()];
  private final double[] places = new double[Kind.ALL.size() * 3];
  private final boolean[] wasTempting;

  public Alerts(Match match, Team team) {
    this.match = match;
    this.team = team;
    wasTempting = new boolean[match.pads.size()];
    Arrays.fill(raised, Entity.NEVER);
  }

  /** Takes in the latest tick, and says whether it began an alert that deserves a siren. */
  public boolean tick() {
    boolean siren = false;
    for (int i = 0; i < match.events.size(); i++) {
      siren |= hear(match.events.get(i));
    }
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      boolean tempting = !pad.isOpenTo(team) && Readings.isHalfRipe(match, pad);
      if (tempting && !wasTempting[i]) {
        raise(Kind.RIPENING, pad.spot());
      }
      wasTempting[i] = tempting;
    }
    return siren;
  }

  private boolean hear(Event event) {
    if (event instanceof Event.Hurt hurt) {
      return hurt.victimTeam() == team.index
          && hurt.attackerTeam() >= 0
          && !team.isAlliedWith(match.teams.get(hurt.attackerTeam()))
          && raise(
              match.find(hurt.victim()) instanceof Structure ? Kind.BASE : Kind.MATE, hurt.at());
    }
    if (event instanceof Event.Robbed theft) {
      return theft.victimTeam() == team.index && raise(Kind.THIEF, theft.at());
    }
    if (event instanceof Event.Ripened ripe) {
      return ripe.padTeam() == team.index && raise(Kind.RIPE, ripe.at());
    }
    if (event instanceof Event.Snatched theft) {
      Pad pad = team.pad;
      return pad != null
          && pad.distanceTo(theft.at().x(), theft.at().z()) < HOME_RANGE
          && raise(Kind.BIRD, theft.at());
    }
    return event instanceof Event.Parachuted drop
        && drop.isSuper()
        && raise(Kind.SUPER_CRATE, drop.at());
  }

  private boolean raise(Kind kind, Spot at) {
    boolean began = !shows(kind);
    raised[kind.ordinal()] = match.ticks;
    places[kind.ordinal() * 3] = at.x();
    places[kind.ordinal() * 3 + 1] = at.y();
    places[kind.ordinal() * 3 + 2] = at.z();
    // Team-mates are hit too often for each fight to be worth a siren.
    return began && kind.urgent && kind != Kind.MATE;
  }

  public boolean shows(Kind kind) {
    return match.ticks - raised[kind.ordinal()] < SHOWN_TICKS;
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
