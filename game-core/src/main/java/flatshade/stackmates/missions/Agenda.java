package flatshade.stackmates.missions;

import flatshade.engine.BadInput;
import flatshade.engine.play.StateHash;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.match.Goal;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Referee;
import flatshade.stackmates.match.Team;
import java.util.ArrayList;
import java.util.List;

/**
 * A mission's goals. They are met one after another, except that {@code protect} lasts throughout.
 */
final class Agenda {
  /** Bots' goals are listed afresh this often, which is simpler than noticing every change. */
  private static final int REFRESH_TICKS = 30;

  /** What the player's side should be doing now. */
  final List<Goal> goals = new ArrayList<>();

  /** The same, as the player reads it. */
  String text = "";

  /** Which of the goals that come in order is the current one. */
  int stage;

  private final List<Objective> stages = new ArrayList<>();
  private final List<Objective> throughout = new ArrayList<>();
  private int stageTick;

  Agenda(List<Row> rows, Arena arena) {
    for (Row row : Row.all(rows, "goal")) {
      Objective objective = new Objective(row, arena);
      (objective.kind == Objective.Kind.PROTECT ? throughout : stages).add(objective);
    }
    if (stages.isEmpty()) {
      Row first = arena.row("goal");
      String cause = "a mission needs a goal that can be finished, such as survive";
      throw first == null ? new BadInput(cause) : first.fault(cause);
    }
  }

  int stageCount() {
    return stages.size();
  }

  /** Looks up the names that the goals use, once every row has declared its own. */
  void link(Cast cast, Timetable timetable) {
    for (List<Objective> objectives : List.of(stages, throughout)) {
      for (Objective objective : objectives) {
        objective.link(cast, timetable);
      }
    }
  }

  void begin(Referee referee, Timetable timetable) {
    stageTick = referee.match().ticks();
    stages.get(stage).begin(referee, timetable);
  }

  /** Moves on when the current goal is met, and ends the match when all are, or one cannot be. */
  void tick(Referee referee, Timetable timetable) {
    Match match = referee.match();
    Objective current = stages.get(stage);
    int progressBefore = current.done + current.total;
    current.tick(referee, timetable, stage, match.ticks() - stageTick);
    if (match.ticks() <= stageTick + 1 || progressBefore != current.done + current.total) {
      text = current.describe();
    }
    if (match.ticks() <= stageTick + 1 || match.ticks() % REFRESH_TICKS == 0) {
      refreshGoals(match, timetable);
    }
    String failure = failure(referee, timetable, current);
    if (current.done >= current.total) {
      advance(referee, timetable);
    } else if (!failure.isEmpty()) {
      referee.end(match.teams().get(1), failure);
    }
  }

  private String failure(Referee referee, Timetable timetable, Objective current) {
    Team player = referee.match().teams().get(0);
    for (int i = 0; i < throughout.size(); i++) {
      throughout.get(i).tick(referee, timetable, stage, 0);
      if (!throughout.get(i).failure.isEmpty()) {
        return throughout.get(i).failure;
      }
    }
    if (player.size() == 0 && !player.baseStands()) {
      return "Your whole crew was knocked out";
    }
    return referee.match().timeIsUp() ? "Time ran out" : current.failure;
  }

  private void advance(Referee referee, Timetable timetable) {
    Team player = referee.match().teams().get(0);
    if (stage + 1 == stages.size()) {
      referee.end(player, "Mission complete");
      return;
    }
    stages.get(stage++).end(referee);
    begin(referee, timetable);
  }

  private void refreshGoals(Match match, Timetable timetable) {
    goals.clear();
    stages.get(stage).addGoals(timetable, match, goals);
    for (int i = 0; i < throughout.size(); i++) {
      throughout.get(i).addGoals(timetable, match, goals);
    }
  }

  /** How long a goal has been the current one; -1 if it is not. */
  int ticksInStage(int number, Match match) {
    return number == stage ? match.ticks() - stageTick : -1;
  }

  void addTo(StateHash hash) {
    stages.get(stage).addTo(hash.add(stage).add(stageTick));
  }
}
