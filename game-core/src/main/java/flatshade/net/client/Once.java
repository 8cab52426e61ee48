package flatshade.net.client;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets each event be played once, however often its tick is. Under another guess an event comes a
 * little sooner or later, so each is paired with the nearest like it that has been played.
 */
final class Once<E> {
  /** How many ticks an event may move and still be the same. */
  private static final int DRIFT_TICKS = 15;

  /** An event that was played on a guess, as it was last seen. */
  private static final class Played<E> {
    E event;
    int tick;

    /** Whether the latest run of guesses has come to it. */
    boolean met = true;

    Played(E event, int tick) {
      this.event = event;
      this.tick = tick;
    }
  }

  private final Adapter<?, E> adapter;
  private final List<Played<E>> played = new ArrayList<>();
  private List<E> due = new ArrayList<>();

  Once(Adapter<?, E> adapter) {
    this.adapter = adapter;
  }

  /** The guesses so far are void. Call it before confirming any tick that was guessed. */
  void rewind() {
    for (Played<E> each : played) {
      each.met = false;
    }
  }

  void confirmed(int tick, List<E> events) {
    for (E event : events) {
      if (!played.remove(nearest(event, tick))) {
        due.add(event);
      }
    }
    played.removeIf(each -> each.tick < tick - DRIFT_TICKS);
  }

  void guessed(int tick, List<E> events) {
    for (E event : events) {
      Played<E> known = nearest(event, tick);
      if (known != null) {
        known.event = event;
        known.tick = tick;
        known.met = true;
      } else if (!adapter.waits(event)) {
        played.add(new Played<>(event, tick));
        due.add(event);
      }
    }
  }

  /** What has not been played yet. */
  List<E> take() {
    List<E> taken = due;
    due = new ArrayList<>();
    return taken;
  }

  void clear() {
    played.clear();
    due.clear();
  }

  private @Nullable Played<E> nearest(E event, int tick) {
    Played<E> nearest = null;
    int least = DRIFT_TICKS + 1;
    for (Played<E> each : played) {
      int drift = Math.abs(each.tick - tick);
      if (!each.met && drift < least && adapter.same(each.event, event)) {
        nearest = each;
        least = drift;
      }
    }
    return nearest;
  }
}
