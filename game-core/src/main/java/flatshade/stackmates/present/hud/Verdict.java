package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;

/** How a match has gone for the people playing it. */
public final class Verdict {
  private Verdict() {}

  /** Whether there are players, and only bots are left to fight it out. */
  public static boolean everyoneIsOut(Match match) {
    for (int i = 0; i < match.seats.size(); i++) {
      if (!match.seats.get(i).team.out) {
        return false;
      }
    }
    return !match.seats.isEmpty();
  }

  /** Whether there are players, and all of them won. */
  public static boolean everyoneWon(Match match) {
    return allWon(match, match.seats);
  }

  private static boolean allWon(Match match, List<Seat> seats) {
    for (Seat seat : seats) {
      if (!match.winners.contains(seat.team)) {
        return false;
      }
    }
    return !seats.isEmpty();
  }

  public static Message headline(Match match) {
    return headline(match, match.seats);
  }

  /** As it is put to those in some of the seats. */
  public static Message headline(Match match, List<Seat> seats) {
    if (match.mode() instanceof Mission mission) {
      return mission.won(match)
          ? Message.of("stackmates.news.verdict.complete")
          : Message.of("stackmates.news.verdict.failed");
    }
    if (allWon(match, seats)) {
      return Message.of("stackmates.news.verdict.you-win");
    }
    List<Message> names = new ArrayList<>();
    for (Team team : match.winners) {
      names.add(team.colour().title());
    }
    return Message.of("stackmates.news.verdict.winners." + names.size(), names.toArray());
  }
}
