package flatshade.stackmates.bots;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pilot;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.tables.Ids;
import org.jspecify.annotations.Nullable;

/** Makes the pilots of one match, which share what they find out about its ground. */
public final class Bots {
  private @Nullable Ways ways;

  /**
   * The bot that a team's {@link Team#player} names. For {@code you}, it is the person's
   * team-mates.
   *
   * @throws BadInput if there is no such bot
   */
  public Pilot pilotFor(Match match, Team team) {
    Skill skill = Ids.find(team.player(), Skill.ALL);
    if (skill == null) {
      String names = String.join(", ", Ids.all(Skill.ALL));
      throw new BadInput("There is no team \"" + team.player() + "\". Try: " + names + ", idle.");
    }
    ways = ways == null ? new Ways(match) : ways;
    Rng rng = new Rng(Rng.mix(match.lineup().seed()) + team.index());
    return new Captain(match, team, skill, ways, rng);
  }
}
