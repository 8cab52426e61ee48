package flatshade.stackmates.online;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.net.Buttons;
import flatshade.net.Limits;
import flatshade.net.Plan;
import flatshade.net.Round;
import flatshade.net.client.Adapter;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.modes.HoldOut;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One round of a room as a match of Stackmates, and a match's setup as a room's plan. */
public final class OnlineMatch implements Adapter<Stackmates, Event> {
  public static final Buttons BUTTONS = new Buttons(Controls.JOIN, Controls.LEAVE);

  private static final String WORLD_NAME = "online.world";
  private static final String YOU = "you";
  private static final String FRIEND = "friend";

  /** Plays a team that was meant for people, if none sit on it. */
  private static final String STAND_IN = "normal";

  private static final String USUAL_TEAMS = YOU + "," + STAND_IN;

  /** How far apart two guesses may put one event, in cells. */
  private static final double DRIFT = 3;

  private final World world;
  private final Setup setup;

  /**
   * Reads the round's world.
   *
   * @throws BadInput if the host's plan names none that can be read
   */
  public OnlineMatch(Round round) {
    Plan plan = round.plan();
    world =
        plan.world().isEmpty()
            ? Library.worldFor(plan.setup())
            : WorldText.parse(WORLD_NAME, plan.world());
    setup = setupOf(round, plan.world().isEmpty() ? plan.setup().has("mission") : isMission(world));
  }

  /**
   * The plan for a setup. Its {@code teams} name the bots for teams that nobody sits on. With a
   * {@code friend} among them, each {@code you} and {@code friend} is a place that is kept.
   *
   * @param world the text of the host's own arena or mission; empty for a bundled one
   * @throws BadInput if there are too many teams or people, or the text is no world
   */
  public static Plan plan(Setup setup, String world) {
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
    String parts = entry.replace('+', ',').replace(' ', ',');
    for (String part : Setup.EMPTY.with("team", parts).list("team", "")) {
      count += Names.same(part, player) ? 1 : 0;
    }
    return count;
  }

  private static Setup setupOf(Round round, boolean mission) {
    Setup planned = round.plan().setup();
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

  public World world() {
    return world;
  }

  @Override
  public Buttons buttons() {
    return BUTTONS;
  }

  @Override
  public Setup setup() {
    return setup;
  }

  @Override
  public Stackmates start() {
    return Stackmates.start(setup, world);
  }

  @Override
  public void copy(Stackmates from, Stackmates into) {
    into.restore(from.snapshot());
  }

  @Override
  public void guess(Stackmates game, List<Command> commands) {
    game.guess(commands);
  }

  @Override
  public List<Event> events(Stackmates game) {
    return game.match().events;
  }

  /** Falls, scores and news. What has no place is news, unless it only shows or sounds. */
  @Override
  public boolean waits(Event event) {
    if (!(event instanceof Event.Local)) {
      return !(event instanceof Event.ArenaChanged || event instanceof Event.Sounded);
    }
    return event instanceof Event.KnockedOut
        || event instanceof Event.VehicleWrecked
        || event instanceof Event.BuildingWrecked
        || event instanceof Event.Scored
        || event instanceof Event.Captured
        || event instanceof Event.Robbed
        || event instanceof Event.Snatched
        || event instanceof Event.Restored
        || event instanceof Event.RallyWarned;
  }

  /** By kind and place, since an id depends on all that was made before it. */
  @Override
  public boolean same(Event one, Event other) {
    if (!one.getClass().equals(other.getClass())) {
      return false;
    }
    if (one instanceof Event.Fired first && other instanceof Event.Fired second) {
      return first.unit() == second.unit();
    }
    if (one instanceof Event.Local first && other instanceof Event.Local second) {
      Spot at = first.at();
      return Numbers.length(at.x() - second.at().x(), at.z() - second.at().z()) <= DRIFT;
    }
    return true;
  }

  @Override
  public void present(Stackmates game, List<Event> events) {
    game.match().events.clear();
    game.match().events.addAll(events);
  }

  @Override
  public int winners(Stackmates game) {
    int winners = 0;
    for (Team team : game.match().winners) {
      winners |= 1 << team.index;
    }
    return winners;
  }
}
