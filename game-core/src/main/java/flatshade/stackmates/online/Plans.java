package flatshade.stackmates.online;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.engine.text.Split;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.net.Limits;
import flatshade.net.Plan;
import flatshade.net.Round;
import flatshade.stackmates.Library;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.modes.HoldOut;
import flatshade.stackmates.modes.Modes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A match's setup as a room's plan, and a round of that plan as a setup and a world again. */
public final class Plans {
  private static final String WORLD_NAME = "online.world";
  private static final String YOU = "you";
  private static final String FRIEND = "friend";

  /** Plays a team that was meant for people, if none sit on it. */
  private static final String STAND_IN = "normal";

  private static final String USUAL_TEAMS = YOU + "," + STAND_IN;

  private Plans() {}

  /**
   * The plan for a setup. Its {@code teams} name the bots for teams that nobody sits on. With a
   * {@code friend} among them, each {@code you} and {@code friend} is a place that is kept.
   *
   * @param world the text of the host's own arena or mission; empty for a bundled one
   * @throws BadInput if there are too many teams or people, or the text is no world
   */
  public static Plan of(Setup setup, String world) {
    boolean mission =
        world.isEmpty() ? setup.has("mission") : isMission(WorldText.parse(WORLD_NAME, world));
    int named = setup.list("teams", mission ? YOU : USUAL_TEAMS).size();
    List<Integer> places = teamsOf(setup, FRIEND);
    if (!places.isEmpty()) {
      places.addAll(0, ownTeams(setup));
    }
    if (mission && named != 1) {
      throw new BadInput(Message.of("net.plan.one-team"));
    }
    if ((!mission && named < 2) || named > Limits.TEAMS || places.size() > Limits.SEATS) {
      throw new BadInput(Message.of("net.plan.too-many", Limits.TEAMS, Limits.SEATS));
    }
    return new Plan(setup, mission ? 1 : openTeams(setup), places, world);
  }

  private static boolean isMission(World world) {
    return Mission.isMission(Library.arenaOf(world));
  }

  /** The team of each {@code you} in a setup. */
  public static List<Integer> ownTeams(Setup setup) {
    return teamsOf(setup, YOU);
  }

  private static List<Integer> teamsOf(Setup setup, String player) {
    List<String> entries = setup.list("teams", USUAL_TEAMS);
    int last = openTeams(setup) - 1;
    List<Integer> teams = new ArrayList<>();
    for (int team = 0; team < entries.size(); team++) {
      teams.addAll(Collections.nCopies(count(entries.get(team), player), Math.min(team, last)));
    }
    return teams;
  }

  /** How many of the teams people may sit on. At hold-out the last one sends the waves. */
  private static int openTeams(Setup setup) {
    int named = setup.list("teams", USUAL_TEAMS).size();
    return Modes.of(setup) instanceof HoldOut ? Math.max(1, named - 1) : named;
  }

  /** How often {@code a+b} names a player. An address turns a plus into a space. */
  private static int count(String entry, String player) {
    int count = 0;
    for (String part : Split.at("+ ", entry)) {
      count += Names.same(part, player) ? 1 : 0;
    }
    return count;
  }

  /** The plan's setup, with the round's people in its teams. */
  static Setup setupOf(Round round, World world) {
    Setup planned = round.plan().setup();
    boolean mission = round.plan().world().isEmpty() ? planned.has("mission") : isMission(world);
    List<String> entries = planned.list("teams", mission ? YOU : USUAL_TEAMS);
    List<String> teams = new ArrayList<>();
    int mostSeats = 1;
    for (int team = 0; team < Math.max(entries.size(), round.plan().teams()); team++) {
      int seats = Collections.frequency(round.teams(), team);
      String entry = team < entries.size() ? entries.get(team) : YOU;
      String bot = count(entry, YOU) + count(entry, FRIEND) > 0 ? STAND_IN : entry;
      teams.add(seats == 0 ? bot : String.join("+", Collections.nCopies(seats, YOU)));
      mostSeats = Math.max(mostSeats, seats);
    }
    Setup setup = planned.with("teams", String.join(",", teams));
    if (setup.number("team-size", mostSeats, 1, Integer.MAX_VALUE) < mostSeats) {
      setup = setup.with("team-size", mostSeats);
    }
    // A seed that was asked for holds for the first match, and a rematch is another match.
    return setup.has("seed") && round.number() == 1 ? setup : setup.with("seed", round.seed());
  }

  static World worldOf(Plan plan) {
    return plan.world().isEmpty()
        ? Library.worldFor(plan.setup())
        : WorldText.parse(WORLD_NAME, plan.world());
  }
}
