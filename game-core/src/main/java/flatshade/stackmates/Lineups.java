package flatshade.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Setup;
import flatshade.engine.text.Split;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Perk;
import flatshade.stackmates.content.Perks;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.state.Lineup;
import flatshade.stackmates.state.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads who plays from a setup. */
final class Lineups {
  static final String YOU = "you";
  static final String IDLE = "idle";

  private static final int LARGEST_TEAM = 40;
  private static final int TEAM_SIZE = 4;
  private static final int START_SIZE = 2;
  private static final int SHORTEST_MATCH = 10;
  private static final int LONGEST_MATCH = 3600;

  private Lineups() {}

  static Lineup read(Setup setup, Arena arena) {
    List<String> players = setup.list("teams", "you,normal");
    if (players.size() < 2 || players.size() > TeamColour.ALL.size()) {
      throw new BadInput("teams must name 2 to 4 teams, such as you,normal.");
    }
    int[] sides = sides(setup, players.size());
    List<Lineup.Entrant> entrants = new ArrayList<>();
    int seats = 0;
    int mostSeats = 1;
    for (int i = 0; i < players.size(); i++) {
      entrants.add(entrant(players.get(i), sides[i]));
      seats += entrants.get(i).seats();
      mostSeats = Math.max(mostSeats, entrants.get(i).seats());
    }
    if (seats > Seat.MOST) {
      throw new BadInput("teams has " + seats + " people, but at most " + Seat.MOST + " can play.");
    }
    int asked = setup.number("start-size", START_SIZE, 1, LARGEST_TEAM);
    int teamSize = setup.number("team-size", Math.max(TEAM_SIZE, asked), mostSeats, LARGEST_TEAM);
    if (setup.has("start-size") && asked > teamSize) {
      throw new BadInput("start-size cannot be more than team-size, which is " + teamSize + ".");
    }
    return new Lineup(
        entrants,
        teamSize,
        Numbers.clamp(asked, mostSeats, teamSize),
        Ids.read(setup, "weapons", arena.weapons(), arena.content().sets),
        seconds(setup),
        seed(setup),
        start(setup));
  }

  static Lineup read(Setup setup, Mission mission) {
    List<String> players = setup.list("teams", YOU);
    if (players.size() != 1) {
      throw new BadInput(
          "A mission brings its own rivals: teams names one team, such as you or you+you.");
    }
    return mission
        .lineup(entrant(players.get(0), 0), seconds(setup), seed(setup))
        .startingAt(start(setup));
  }

  /** Reads {@code at=X,Z} or {@code at=X,Y,Z}. */
  private static @Nullable Place start(Setup setup) {
    List<String> parts = setup.list("at", "");
    if (parts.isEmpty()) {
      return null;
    }
    double x = Numbers.parse(parts.get(0));
    double y = parts.size() == 3 ? Numbers.parse(parts.get(1)) : 0;
    double z = Numbers.parse(parts.get(parts.size() - 1));
    if (parts.size() < 2 || parts.size() > 3 || Double.isNaN(x + y + z)) {
      throw new BadInput("at must be a place in cells, such as 4,-10 or 4,0,-10.");
    }
    return new Place(x, y, z, 0, 0);
  }

  private static int seconds(Setup setup) {
    return setup.number("seconds", 0, SHORTEST_MATCH, LONGEST_MATCH);
  }

  private static int seed(Setup setup) {
    return setup.number("seed", 1, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private static Lineup.Entrant entrant(String player, int side) {
    List<String> members = joined(Ids.of(player));
    if (!members.contains(YOU)) {
      return new Lineup.Entrant(Ids.of(player), 0, side);
    }
    for (String member : members) {
      if (!member.equals(YOU) || members.size() > Seat.MOST) {
        throw new BadInput("\"" + player + "\" is not a team. Two people on one are you+you.");
      }
    }
    return new Lineup.Entrant(YOU, members.size(), side);
  }

  private static int[] sides(Setup setup, int teams) {
    int[] sides = new int[teams];
    boolean[] named = new boolean[teams];
    for (int i = 0; i < teams; i++) {
      sides[i] = i;
    }
    for (String alliance : setup.list("allies", "")) {
      int first = -1;
      for (String member : joined(alliance)) {
        int team = "1234".indexOf(member);
        if (member.length() != 1 || team < 0 || team >= teams || named[team]) {
          throw new BadInput(
              "allies must join teams 1 to "
                  + teams
                  + ", each once, as in 1+2; not \""
                  + alliance
                  + "\".");
        }
        named[team] = true;
        first = first < 0 ? team : first;
        sides[team] = first;
      }
    }
    for (int side : sides) {
      if (side != sides[0]) {
        return sides;
      }
    }
    throw new BadInput("allies puts every team on one side, which leaves nobody to play against.");
  }

  /** The parts of {@code a+b}. An address turns a plus into a space, so that counts too. */
  private static List<String> joined(String text) {
    return Split.at("+ ", text);
  }

  /** The form in which {@code teams} names a bot of someone's own. */
  static String nameForBot(String name) {
    String id = Ids.of(name);
    if (joined(id).size() != 1
        || id.contains(",")
        || id.equals(IDLE)
        || Content.BUNDLED.bot(id) != null) {
      throw new BadInput(
          "A bot's name is one word that no built-in bot has, not \"" + name + "\".");
    }
    return id;
  }

  static void insistOnPlayers(Lineup lineup, Content content, Set<String> entered) {
    List<String> known = content.botNames();
    known.add(IDLE);
    known.addAll(entered);
    for (Lineup.Entrant team : lineup.teams()) {
      Setup.EMPTY.with("team", team.player()).choice("team", "", known);
    }
  }

  static Perks perks(Setup setup, Content content) {
    List<Perk> perks = new ArrayList<>();
    for (String name : setup.list("perks", "")) {
      Perk perk = Ids.named("perks", name, content.perks);
      if (!perks.contains(perk)) {
        perks.add(perk);
      }
    }
    return new Perks(perks);
  }
}
