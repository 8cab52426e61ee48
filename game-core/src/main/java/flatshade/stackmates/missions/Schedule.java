package flatshade.stackmates.missions;

import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.MatchLedger;
import java.util.ArrayList;
import java.util.List;

/**
 * When a row acts: the options {@code goal}, {@code after}, {@code every}, {@code times} and {@code
 * while}.
 */
final class Schedule {
  private static final int LATEST = 3600;

  private final Row row;
  @Fixed private final Options options;
  private final int stage;
  private final int everyTicks;
  private final boolean endless;

  /** The cast's own list for the name after "while". */
  @Cache private List<Actor> source = List.of();

  private int dueTick;
  private int timesLeft;

  Schedule(Row row, Options options, int stages) {
    this.row = row;
    this.options = options;
    stage = options.whole("goal", 1, stages, 0) - 1;
    dueTick = options.whole("after", 0, LATEST, 0) * Match.TICKS_PER_SECOND;
    everyTicks = options.whole("every", 1, LATEST, 0) * Match.TICKS_PER_SECOND;
    timesLeft = everyTicks == 0 ? 1 : options.whole("times", 1, 99, Integer.MAX_VALUE);
    endless = timesLeft == Integer.MAX_VALUE;
    if (everyTicks == 0 && options.has("times")) {
      throw row.fault("\"times\" needs \"every\" and a number of seconds");
    }
  }

  /** A row's own options, and those that say when it first acts. */
  static List<String> plusTiming(List<String> own) {
    List<String> options = new ArrayList<>(own);
    options.addAll(List.of("goal", "after", "while"));
    return options;
  }

  void link(Cast cast) {
    if (options.has("while")) {
      source = cast.group(options.name("while", ""), row);
    }
  }

  boolean repeats() {
    return everyTicks > 0;
  }

  int timesLeft() {
    return timesLeft;
  }

  /** Whether it has more to do, a number of times that has an end. */
  boolean pending(int currentStage) {
    boolean due = stage < 0 || stage == currentStage;
    return due && timesLeft > 0 && !endless && !cutOff();
  }

  private boolean cutOff() {
    return !source.isEmpty() && Cast.firstStanding(source) == null;
  }

  /** Takes one of its turns, if this is the tick for it. */
  boolean takeTurn(Match match, GoalSequence sequence) {
    int clock = stage < 0 ? match.ticks : sequence.ticksInStage(stage, match);
    boolean due = timesLeft > 0 && clock >= dueTick && !cutOff();
    if (due) {
      timesLeft--;
      dueTick += everyTicks;
    }
    return due;
  }

  void sync(MatchLedger ledger) {
    dueTick = ledger.number("due-tick", dueTick);
    timesLeft = ledger.number("times-left", timesLeft);
  }
}
