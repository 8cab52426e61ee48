package flatshade.stackmates.hud;

import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Seat;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.missions.Mission;
import java.util.ArrayList;
import java.util.List;

/** How a match has gone for the people playing it. */
public final class Verdict {
  private Verdict() {}

  /** Whether there are players, and only bots are left to fight it out. */
  public static boolean everyoneIsOut(Match match) {
    for (int i = 0; i < match.seats().size(); i++) {
      if (!match.seats().get(i).team().out()) {
        return false;
      }
    }
    return !match.seats().isEmpty();
  }

  /** Whether there are players, and all of them won. */
  public static boolean everyoneWon(Match match) {
    for (Seat seat : match.seats()) {
      if (!match.winners().contains(seat.team())) {
        return false;
      }
    }
    return !match.seats().isEmpty();
  }

  public static String headline(Match match) {
    if (match.mode() instanceof Mission mission) {
      return mission.won(match) ? "Mission complete!" : "Mission failed";
    }
    if (everyoneWon(match)) {
      return "You win!";
    }
    List<String> names = new ArrayList<>();
    for (Team team : match.winners()) {
      names.add(team.colour().title());
    }
    return names.isEmpty()
        ? "A draw"
        : String.join(" and ", names) + (names.size() == 1 ? " wins" : " win");
  }
}
