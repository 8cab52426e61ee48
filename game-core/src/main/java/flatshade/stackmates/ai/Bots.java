package flatshade.stackmates.ai;

import flatshade.engine.math.Rng;
import flatshade.engine.state.Ledger;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Pilot;
import flatshade.stackmates.state.Team;
import java.util.Objects;

/** Makes the pilots of one match, which share what they find out about its ground. */
public final class Bots {

  private final Match match;
  private final RouteFinders finders;

  public Bots(Match match) {
    this.match = match;
    finders = new RouteFinders(match);
  }

  /**
   * The bot that a team's {@link Team#player} names. For {@code you}, it is the person's
   * team-mates.
   */
  public Pilot pilotFor(Team team) {
    return new Captain(
        match,
        team,
        Objects.requireNonNull(match.content.bot(team.player())),
        finders,
        rngFor(team));
  }

  /** Legs without a mind, for a bot that someone else has written. */
  public Navigator navigatorFor(Team team) {
    return new Navigator(match, finders, rngFor(team));
  }

  /** Lists what the pilots share. Each lists the rest of itself. */
  public void sync(Ledger ledger) {
    finders.sync(ledger);
  }

  private Rng rngFor(Team team) {
    return new Rng(Rng.mix(match.lineup.seed()) + team.index);
  }
}
