package flatshade.freescape;

import flatshade.engine.script.Trigger;
import flatshade.engine.state.Snapshot;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.classic.Classic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Searches every state that a puzzle's scripts can reach. A step is to shoot or touch any scripted
 * object that is shown, or nothing, or to wait for what is moving; so things are also done in
 * mid-movement. Where the player stands is no part of a state.
 */
final class DeadEnds {
  private static final int SETTLING_TICKS = 8 * Simulation.TICKS_PER_SECOND;

  private final Simulation simulation;
  private final Classic style;
  private final List<Area> areas;
  private final Map<String, byte[]> snapshots = new HashMap<>();
  private final Map<String, Set<String>> cameFrom = new HashMap<>();
  private final Deque<String> waiting = new ArrayDeque<>();

  DeadEnds(Simulation simulation, List<Area> areas) {
    this.simulation = simulation;
    this.areas = areas;
    style = new Classic(simulation);
    note();
    while (!waiting.isEmpty()) {
      String from = waiting.poll();
      for (Area area : areas) {
        stepFrom(from, area);
      }
    }
  }

  int states() {
    return snapshots.size();
  }

  /** The states from which no steps lead to one that is solved. */
  Set<String> unsolvable(Predicate<Simulation> solved) {
    Set<String> lost = new HashSet<>(snapshots.keySet());
    for (String state : snapshots.keySet()) {
      restore(state);
      if (solved.test(simulation)) {
        waiting.add(state);
      }
    }
    while (!waiting.isEmpty()) {
      String state = waiting.poll();
      if (lost.remove(state)) {
        waiting.addAll(cameFrom.get(state));
      }
    }
    return lost;
  }

  private void stepFrom(String from, Area area) {
    restore(from);
    List<Runnable> steps = new ArrayList<>();
    steps.add(() -> simulation.shoot(null));
    steps.add(() -> simulation.moved(null, false));
    steps.add(this::settle);
    for (LiveItem item : simulation.state().items(area.id())) {
      if (item.visible() && item.script().answers(Trigger.SHOT)) {
        steps.add(() -> simulation.shoot(item));
      }
      if (item.visible() && item.script().answers(Trigger.TOUCH)) {
        steps.add(() -> simulation.moved(item, true));
      }
    }
    for (Runnable step : steps) {
      restore(from);
      simulation.travel().jumpTo(area.id(), -1);
      step.run();
      simulation.finishScripts(style);
      cameFrom.get(note()).add(from);
    }
  }

  private void settle() {
    for (int tick = 0; tick < SETTLING_TICKS && anythingMoving(); tick++) {
      simulation.tick(style);
    }
  }

  private boolean anythingMoving() {
    return simulation.state().animations().stream().anyMatch(LiveAnimation::playing);
  }

  private void restore(String state) {
    Snapshot.restore(simulation, 0, snapshots.get(state));
    simulation.panel().clearEvents();
  }

  private String note() {
    WorldState state = simulation.state();
    StringBuilder text = new StringBuilder();
    for (Area area : areas) {
      for (LiveItem item : state.items(area.id())) {
        if (item.visible() != item.item().visible()) {
          text.append(area.id()).append('.').append(item.id()).append(' ');
        }
      }
    }
    // The slots below 32 hold the minutes played, and where the player is.
    for (int slot = 32; slot < WorldState.SLOTS; slot++) {
      if (state.variable(slot) != 0 || state.bit(slot)) {
        text.append(slot).append('=').append(state.variable(slot)).append(state.bit(slot));
      }
    }
    state.syncAnimations(
        (name, value, least, most) -> {
          if (name.endsWith(".playing")) {
            text.append(value);
          }
          return value;
        });
    String key = text.toString();
    if (!snapshots.containsKey(key)) {
      snapshots.put(key, Snapshot.of(simulation, 0));
      cameFrom.put(key, new HashSet<>());
      waiting.add(key);
    }
    return key;
  }
}
