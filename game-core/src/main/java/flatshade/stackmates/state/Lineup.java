package flatshade.stackmates.state;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Perks;
import flatshade.stackmates.content.WeaponSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who plays a match, and with what.
 *
 * @param teamSize the most units that a team may have
 * @param startSize how many it starts with
 * @param seconds the time limit; 0 for the mode's own
 * @param start where the first seat's unit stands, if not with its team
 * @param perks the first team's
 */
public record Lineup(
    List<Entrant> teams,
    int teamSize,
    int startSize,
    WeaponSet weapons,
    int seconds,
    int seed,
    @Nullable Place start,
    Perks perks) {
  public Lineup(
      List<Entrant> teams,
      int teamSize,
      int startSize,
      WeaponSet weapons,
      int seconds,
      int seed,
      @Nullable Place start) {
    this(teams, teamSize, startSize, weapons, seconds, seed, start, Perks.NONE);
  }

  public Lineup with(Perks given) {
    return new Lineup(teams, teamSize, startSize, weapons, seconds, seed, start, given);
  }

  public Perks perksOf(int team) {
    return team == 0 ? perks : Perks.NONE;
  }

  public Lineup playedBy(List<Entrant> others) {
    return new Lineup(others, teamSize, startSize, weapons, seconds, seed, start, perks);
  }

  public Lineup startingAt(@Nullable Place place) {
    return new Lineup(teams, teamSize, startSize, weapons, seconds, seed, place, perks);
  }

  /**
   * One team.
   *
   * @param player {@code you}, {@code idle} or the name of a bot
   * @param seats how many people play on it
   * @param side allies share one
   */
  public record Entrant(String player, int seats, int side) {}
}
