package flatshade.stackmates.modes;

import static java.util.Objects.requireNonNull;

import flatshade.engine.messages.Message;
import flatshade.engine.state.Fixed;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Wave;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Mode;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Lineup;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;

/**
 * Every team but the last holds out together. The last has no home, and attacks in waves, which
 * come on time whether or not the one before is beaten.
 */
public final class HoldOut implements Mode {
  private static final int SECOND = Match.TICKS_PER_SECOND;
  private static final List<Goal> ATTACK = List.of(Goal.DEFEAT_ALL);

  /** Who sends the waves if the setup had people there. */
  private static final String USUAL_ATTACKER = "normal";

  /** Beating a wave brings the next forward, to no later than this. */
  private static final int BREATHER_TICKS = 20 * SECOND;

  private static final int LAST_STAND_TICKS = 90 * SECOND;
  private static final int USUAL_DEFENDERS = 4;
  private static final int MOST_ATTACKERS = 40;
  private static final int FREE_CREW = 2;
  private static final int CRATES_A_WAVE = 3;

  // Points
  private static final int FOR_A_KNOCKOUT = 10;
  private static final int FOR_A_WAVE = 100;
  private static final int FOR_A_STACK = 25;
  private static final int FOR_A_SECOND_SAVED = 2;
  private static final int FOR_WHOLE_BASES = 500;

  /** Each wave, as its groups. */
  @Fixed private final List<List<Wave>> waves = new ArrayList<>();

  /** For each defending team. */
  @Fixed private final List<List<Goal>> goals = new ArrayList<>();

  private int sent;
  private int beaten;
  private int knockouts;
  private int attackers;
  private int ticksToNext;

  @Override
  public String id() {
    return "hold-out";
  }

  /** Time for every wave to come at its latest, and for the last to do its worst. */
  @Override
  public int seconds() {
    int ticks = LAST_STAND_TICKS;
    for (int i = 0; i < waves.size(); i++) {
      ticks += waves.get(i).get(0).after();
    }
    return ticks / SECOND;
  }

  @Override
  public boolean treatsSeatsAlike() {
    return false;
  }

  @Override
  public boolean goalChanges() {
    return true;
  }

  @Override
  public boolean stacksCrumble() {
    return false;
  }

  /** The defenders are allies, and any people on the last team join the one before it. */
  @Override
  public Lineup recast(Lineup asked) {
    int last = asked.teams().size() - 1;
    Lineup.Entrant attacker = asked.teams().get(last);
    List<Lineup.Entrant> teams = new ArrayList<>();
    for (Lineup.Entrant team : asked.teams().subList(0, last)) {
      int joining = teams.size() == last - 1 ? attacker.seats() : 0;
      teams.add(
          new Lineup.Entrant(
              joining > 0 ? attacker.player() : team.player(), team.seats() + joining, 0));
    }
    teams.add(
        new Lineup.Entrant(attacker.seats() > 0 ? USUAL_ATTACKER : attacker.player(), 0, last));
    return asked.playedBy(teams);
  }

  @Override
  public void start(Referee referee) {
    Match match = referee.match();
    for (Team team : match.teams.subList(0, match.teams.size() - 1)) {
      referee.openUsualHome(team);
      goals.add(List.of(Goal.of(Goal.Kind.DEFEND, team.base, null)));
    }
    referee.openRichZones();
    for (Wave group : match.content.waves) {
      if (group.after() > 0 || waves.isEmpty()) {
        waves.add(new ArrayList<>());
      }
      waves.get(waves.size() - 1).add(group);
    }
    ticksToNext = waves.get(0).get(0).after();
  }

  @Override
  public void tick(Referee referee) {
    Match match = referee.match();
    Team attacker = attacker(match);
    Team defender = match.teams.get(0);
    referee.award(defender, FOR_A_KNOCKOUT * (attacker.stat(Stat.LOSSES) - knockouts));
    knockouts = attacker.stat(Stat.LOSSES);
    attackers = attacker.size();
    if (attackers == 0 && beaten < sent) {
      rest(referee);
    }
    if (!anyBaseStands(match)) {
      referee.end(attacker, Message.of("stackmates.modes.hold-out.fell", sent, waves.size()));
    } else if (beaten == waves.size() || (match.timeIsUp() && sent > 0)) {
      rewardBases(referee);
      referee.end(
          defender,
          beaten == waves.size()
              ? Message.of("stackmates.modes.hold-out.held", beaten)
              : Message.of("stackmates.modes.hold-out.outlasted", sent, waves.size()));
    } else if (match.timeIsUp()) {
      referee.end(null, Message.of("stackmates.modes.mission.time"));
    } else if (sent < waves.size() && --ticksToNext <= 0) {
      send(referee);
    }
  }

  private static Team attacker(Match match) {
    return match.teams.get(match.teams.size() - 1);
  }

  private static boolean anyBaseStands(Match match) {
    for (int i = 0; i < match.teams.size(); i++) {
      if (match.teams.get(i).baseStands()) {
        return true;
      }
    }
    return false;
  }

  /**
   * The field is clear: stacks that still stand score and are mended, and crates drop at each home.
   */
  private void rest(Referee referee) {
    Match match = referee.match();
    int saved = Math.max(0, ticksToNext - BREATHER_TICKS);
    int points =
        FOR_A_WAVE * (sent - beaten)
            + FOR_A_SECOND_SAVED * (saved / SECOND)
            + FOR_A_STACK * mendStacks(referee);
    referee.award(match.teams.get(0), points);
    referee.say(Message.of("stackmates.modes.hold-out.beaten", sent, points));
    beaten = sent;
    ticksToNext -= saved;
    for (int i = 0; i < CRATES_A_WAVE * goals.size(); i++) {
      referee.dropCrate(match.arena.homes().get(i % goals.size()).drops().get(0), false);
    }
  }

  private static int mendStacks(Referee referee) {
    Match match = referee.match();
    int mended = 0;
    for (Stack stack : match.stacks) {
      if (stack.alive() && stack.isEnemyOf(attacker(match))) {
        referee.setHealth(stack, stack.maxHealth);
        mended++;
      }
    }
    return mended;
  }

  private void rewardBases(Referee referee) {
    Match match = referee.match();
    for (int i = 0; i < goals.size(); i++) {
      Structure base = requireNonNull(match.teams.get(i).base);
      referee.award(base.team, FOR_WHOLE_BASES * base.health / base.maxHealth / goals.size());
    }
  }

  private void send(Referee referee) {
    Match match = referee.match();
    Team team = attacker(match);
    List<Wave> wave = waves.get(sent++);
    int defenders = goals.size() * match.lineup.teamSize();
    int[] ranks = new int[Wave.From.values().length];
    for (Wave group : wave) {
      int count = (group.count() * defenders + USUAL_DEFENDERS - 1) / USUAL_DEFENDERS;
      for (int i = 0; i < count && team.size() < MOST_ATTACKERS; i++) {
        Place door = door(match, group.from());
        equip(
            referee,
            referee.addUnit(
                team, group.unitClass(), group.isSuper(), door, ranks[group.from().ordinal()]++),
            group);
      }
    }
    attackers = team.size();
    ticksToNext = sent < waves.size() ? waves.get(sent).get(0).after() : 0;
    referee.say(Message.of("stackmates.modes.hold-out.wave", sent, wave.get(0).title()));
  }

  private static void equip(Referee referee, Unit unit, Wave group) {
    if (group.carries() != null) {
      referee.arm(
          unit, referee.match().lineup.weapons().weaponFor(group.carries()), group.isSuper());
    }
    if (group.vehicle() != null && unit.usesGear()) {
      Place place = new Place(unit.x, unit.y, unit.z, unit.yaw, 0);
      referee.board(unit, referee.addVehicle(unit.team, group.vehicle(), group.isSuper(), place));
    }
  }

  /** With two homes to spare, waves take them in turn. */
  private Place door(Match match, Wave.From from) {
    List<Arena.Home> homes = match.arena.homes();
    int spare = homes.size() - match.teams.size();
    if (from == Wave.From.HOME) {
      return attacker(match).home;
    }
    return from == Wave.From.FLANK && spare > 0
        ? homes.get(match.teams.size() + sent % spare).base()
        : match.arena.ball();
  }

  @Override
  public int reinforcesTo(Match match, Team team) {
    return team == attacker(match)
        ? 0
        : Math.max(Math.min(FREE_CREW, match.lineup.startSize()), Standings.people(match, team));
  }

  @Override
  public List<Goal> goals(Team team) {
    return team.index < goals.size() ? goals.get(team.index) : ATTACK;
  }

  @Override
  public Message goalText(Team team) {
    int wait = (ticksToNext + SECOND - 1) / SECOND;
    if (sent == 0) {
      return Message.of("stackmates.modes.hold-out.first", wait);
    }
    if (attackers == 0 && sent < waves.size()) {
      return Message.of("stackmates.modes.hold-out.breather", sent + 1, waves.size(), wait);
    }
    return Message.of("stackmates.modes.hold-out.left", sent, waves.size(), attackers);
  }

  @Override
  public void sync(MatchLedger ledger) {
    sent = ledger.entry("sent", sent, 0, waves.size());
    beaten = ledger.count("beaten", beaten);
    knockouts = ledger.count("knockouts", knockouts);
    attackers = ledger.count("attackers", attackers);
    ticksToNext = ledger.number("ticks-to-next", ticksToNext);
  }
}
