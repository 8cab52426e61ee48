package flatshade.stackmates;

import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Measures how much of the time units are stuck, from their commands and positions alone. A unit is
 * stuck while it goes on trying to move, for a second or more, without getting a cell away.
 */
public final class StuckMeter {
  private static final int SAMPLE_TICKS = 6;
  private static final int PATIENCE = Match.TICKS_PER_SECOND / SAMPLE_TICKS;

  private static final class Trail {
    double x;
    double z;
    int samples;
  }

  private final Map<Unit, Trail> trails = new LinkedHashMap<>();
  private final Consumer<Unit> onStuck;
  private long samples;
  private long stuck;

  public StuckMeter() {
    this(unit -> {});
  }

  /** Also tells of each unit as it becomes stuck. */
  public StuckMeter(Consumer<Unit> onStuck) {
    this.onStuck = onStuck;
  }

  /** Call after every tick of any number of matches. */
  public void watch(Match match) {
    if (match.ticks % SAMPLE_TICKS == 0) {
      for (Unit unit : match.units) {
        sample(unit, trails.computeIfAbsent(unit, first -> new Trail()));
      }
    }
    if (match.ended) {
      trails.clear();
    }
  }

  private void sample(Unit unit, Trail trail) {
    samples++;
    boolean trying = (unit.command.moveX() != 0 || unit.command.moveZ() != 0) && !unit.frozen();
    if (!trying || unit.distanceTo(trail.x, trail.z) > 1) {
      trail.x = unit.x;
      trail.z = unit.z;
      trail.samples = 0;
    } else if (++trail.samples >= PATIENCE) {
      stuck += trail.samples == PATIENCE ? PATIENCE : 1;
      if (trail.samples == PATIENCE) {
        onStuck.accept(unit);
      }
    }
  }

  void add(StuckMeter other) {
    samples += other.samples;
    stuck += other.stuck;
  }

  /** From 0 to 1. */
  public double share() {
    return samples == 0 ? 0 : (double) stuck / samples;
  }
}
