package flatshade.stackmates.missions;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mission's goals. They are met one after another, except that {@code protect} lasts throughout.
 */
final class GoalSequence {
  /** Bots' goals are listed afresh this often, which is simpler than noticing every change. */
  private static final int REFRESH_TICKS = 30;

  /** What the player's side should be doing now. */
  final List<Goal> goals = new ArrayList<>();

  /** The same for the rivals. */
  final List<Goal> rivalGoals = new ArrayList<>(List.of(Goal.DEFEAT_ALL));

  /** Which of the goals that come in order is the current one. */
  int stage;

  private final List<MissionGoal> stages = new ArrayList<>();
  private final List<MissionGoal> throughout = new ArrayList<>();
  private final Solution solution;
  private int stageTick;

  GoalSequence(List<Row> rows, Arena arena) {
    solution = new Solution(rows, arena);
    for (Row row : Row.all(rows, "goal")) {
      MissionGoal goal = new MissionGoal(row, arena);
      (goal.kind == MissionGoal.Kind.PROTECT ? throughout : stages).add(goal);
    }
    if (stages.isEmpty()) {
      Row first = arena.row("goal");
      String cause = "a mission needs a goal that can be finished, such as survive";
      throw first == null ? new BadInput(cause) : first.fault(cause);
    }
  }

  /** The current goal, as the player reads it. */
  Message describe() {
    return stages.get(stage).describe();
  }

  /** What the current goal and those after it ask for. */
  Needs needs() {
    Needs needs = new Needs();
    for (MissionGoal goal : stages.subList(stage, stages.size())) {
      goal.addNeeds(needs);
    }
    return needs;
  }

  int stageCount() {
    return stages.size();
  }

  /** Looks up the names that the goals use, once every row has declared its own. */
  void link(Cast cast, Timetable timetable) {
    for (List<MissionGoal> group : List.of(stages, throughout)) {
      for (MissionGoal goal : group) {
        goal.link(cast, timetable);
      }
    }
  }

  void begin(Referee referee, Timetable timetable) {
    stageTick = referee.match().ticks;
    stages.get(stage).begin(referee, timetable);
  }

  /** Moves on when the current goal is met, and ends the match when all are, or one cannot be. */
  void tick(Referee referee, Timetable timetable) {
    Match match = referee.match();
    MissionGoal current = stages.get(stage);
    Message setback = current.tick(referee, timetable, stage, match.ticks - stageTick);

    if (match.ticks <= stageTick + 1 || match.ticks % REFRESH_TICKS == 0) {
      refreshGoals(referee, timetable);
    }
    Message failure = failure(referee, timetable, setback);
    if (current.done >= current.total) {
      advance(referee, timetable);
    } else if (failure != null) {
      referee.end(match.teams.get(1), failure);
    }
  }

  private @Nullable Message failure(
      Referee referee, Timetable timetable, @Nullable Message setback) {
    Team player = referee.match().teams.get(0);
    for (int i = 0; i < throughout.size(); i++) {
      Message failure = throughout.get(i).tick(referee, timetable, stage, 0);
      if (failure != null) {
        return failure;
      }
    }
    if (player.size() == 0 && !player.baseStands()) {
      return Message.of("stackmates.modes.mission.crew-lost");
    }
    return referee.match().timeIsUp() ? Message.of("stackmates.modes.mission.time") : setback;
  }

  private void advance(Referee referee, Timetable timetable) {
    Team player = referee.match().teams.get(0);
    if (stage + 1 == stages.size()) {
      referee.end(player, Message.of("stackmates.modes.mission.complete"));
      return;
    }
    stages.get(stage++).end(referee);
    begin(referee, timetable);
  }

  private void refreshGoals(Referee referee, Timetable timetable) {
    Match match = referee.match();
    MissionGoal current = stages.get(stage);
    goals.clear();
    rivalGoals.clear();
    if (current.isRace) {
      current.addGoals(timetable, match, rivalGoals);
    } else {
      rivalGoals.add(Goal.DEFEAT_ALL);
    }
    if (isLeftToBots(match)) {
      solution.addGoal(referee, goals);
      timetable.addWeaknesses(match, stage, goals);
    }
    current.addGoals(timetable, match, goals);
    for (int i = 0; i < throughout.size(); i++) {
      throughout.get(i).addGoals(timetable, match, goals);
    }
  }

  /** A person has to work out for themselves what bots are told. */
  private static boolean isLeftToBots(Match match) {
    for (Seat seat : match.seats) {
      if (seat.present) {
        return false;
      }
    }
    return true;
  }

  /** How long a goal has been the current one; -1 if it is not. */
  int ticksInStage(int number, Match match) {
    return number == stage ? match.ticks - stageTick : -1;
  }

  void sync(MatchLedger ledger) {
    stage = ledger.entry("stage", stage, 0, stages.size() - 1);
    ledger.goals(goals);
    ledger.goals(rivalGoals);
    solution.sync(ledger);
    for (MissionGoal goal : stages) {
      goal.sync(ledger);
    }
    for (MissionGoal goal : throughout) {
      goal.sync(ledger);
    }
    stageTick = ledger.number("stage-tick", stageTick);
  }
}
