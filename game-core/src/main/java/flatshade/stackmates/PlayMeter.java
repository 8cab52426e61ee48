package flatshade.stackmates;

import flatshade.engine.math.Numbers;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures how matches go: how close they are, how soon they start, and where their crates come
 * from.
 */
final class PlayMeter {
  /** A unit is in a fight for this long after it has shot, kicked or been hurt. */
  private static final int FIGHT_TICKS = 2 * Match.TICKS_PER_SECOND;

  private static final int SAMPLE_TICKS = 6;

  private final List<Integer> thefts = new ArrayList<>();
  private final List<Integer> firstHits = new ArrayList<>();
  private int decided;
  private int comebacks;
  private int overtimes;
  private int builds;
  private int fieldBuilds;
  private int crates;
  private int contestedCrates;
  private long samples;
  private long walkingEmptyHanded;

  // Of the match in progress
  private int theftsSoFar;
  private int firstHit = -1;
  private @Nullable Team firstHalved;

  /** The team that was behind in each second, or -1. */
  private final List<Integer> trailing = new ArrayList<>();

  /** Call after every tick of any number of matches. */
  void watch(Match match) {
    for (Event event : match.events) {
      hear(match, event);
    }
    if (match.ticks % SAMPLE_TICKS == 0) {
      match.units.forEach(unit -> sample(match, unit));
    }
    for (Team team : match.teams) {
      if (firstHalved == null && team.base != null && team.base.health * 2 < team.base.maxHealth) {
        firstHalved = team;
      }
    }
    if (match.ticks % Match.TICKS_PER_SECOND == 0) {
      trailing.add(last(match));
    }
    if (match.ended) {
      finish(match);
    }
  }

  private void hear(Match match, Event event) {
    if (event instanceof Event.Robbed theft && theft.fromPad()) {
      theftsSoFar++;
    } else if (event instanceof Event.Opened) {
      builds++;
    } else if (event instanceof Event.FieldBuilt stack) {
      builds++;
      fieldBuilds++;
      crates += stack.crates();
      contestedCrates += stack.contested();
    } else if (event instanceof Event.Stacked stacked) {
      crates++;
      contestedCrates += stacked.contested() ? 1 : 0;
    } else if (firstHit < 0
        && event instanceof Event.Hurt hurt
        && hurt.attackerTeam() >= 0
        && !match.teams.get(hurt.attackerTeam()).isAlliedWith(match.teams.get(hurt.victimTeam()))) {
      firstHit = match.ticks;
    }
  }

  private void sample(Match match, Unit unit) {
    int fought = Math.max(unit.body().hurtTick, Math.max(unit.firedTick, unit.kickedTick));
    boolean laden = unit.carried != null || (unit.vehicle != null && !unit.vehicle.cargo.isEmpty());
    samples++;
    walkingEmptyHanded +=
        unit.speed() > 0.5 && !laden && match.ticks - fought > FIGHT_TICKS ? 1 : 0;
  }

  /** A team with fewer points than any of its enemies; -1 if there is none. */
  private static int last(Match match) {
    for (Team team : match.teams) {
      if (match.teams.stream()
          .allMatch(other -> other.isAlliedWith(team) || other.score > team.score)) {
        return team.index;
      }
    }
    return -1;
  }

  private void finish(Match match) {
    Team underdog = firstHalved;
    if (match.mode().scoreToWin() > 0) {
      int behind = trailing.isEmpty() ? -1 : trailing.get(trailing.size() / 2);
      underdog = behind < 0 ? null : match.teams.get(behind);
    }
    decided += match.winners.isEmpty() ? 0 : 1;
    comebacks += underdog != null && match.winners.contains(underdog) ? 1 : 0;
    overtimes += match.overtime ? 1 : 0;
    thefts.add(theftsSoFar);
    firstHits.add(firstHit < 0 ? match.ticks : firstHit);
    theftsSoFar = 0;
    firstHit = -1;
    firstHalved = null;
    trailing.clear();
  }

  void add(PlayMeter other) {
    thefts.addAll(other.thefts);
    firstHits.addAll(other.firstHits);
    decided += other.decided;
    comebacks += other.comebacks;
    overtimes += other.overtimes;
    builds += other.builds;
    fieldBuilds += other.fieldBuilds;
    crates += other.crates;
    contestedCrates += other.contestedCrates;
    samples += other.samples;
    walkingEmptyHanded += other.walkingEmptyHanded;
  }

  double comebacks() {
    return share(comebacks, decided);
  }

  double overtimeShare() {
    return share(overtimes, thefts.size());
  }

  double thefts() {
    return median(thefts);
  }

  double firstHitSeconds() {
    return medianSeconds(firstHits);
  }

  double fieldBuildShare() {
    return share(fieldBuilds, builds);
  }

  double contestedCrateShare() {
    return share(contestedCrates, crates);
  }

  double emptyHandedShare() {
    return share(walkingEmptyHanded, samples);
  }

  static double medianSeconds(List<Integer> ticks) {
    return Numbers.round(median(ticks) * 10 / Match.TICKS_PER_SECOND) / 10.0;
  }

  private static double median(List<Integer> values) {
    List<Integer> sorted = values.stream().sorted().toList();
    return sorted.isEmpty()
        ? 0
        : (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2.0;
  }

  private static double share(long part, long whole) {
    return whole == 0 ? 0 : (double) part / whole;
  }
}
