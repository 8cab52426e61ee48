package flatshade.freescape.styles.modern;

import flatshade.engine.script.Trigger;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Sounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns fifty small moves a second into passes at the original's rate. Something newly touched
 * answers at once. After that a floor answers once a stride, and a wall twice a second.
 */
final class Contacts {
  /** Ticks at full speed to cover the original's longest step, and about what that step took it. */
  static final int STRIDE_TICKS = 24;

  /** Enough that no corner lets a player rattle between scripts faster than they rest. */
  private static final int REMEMBERED = 6;

  private final Simulation simulation;
  private final @Nullable LiveItem[] resting = new LiveItem[REMEMBERED];
  private final int[] restEnds = new int[REMEMBERED];
  private int areaId = -1;
  private int next;
  private int now;
  private int lastPass = -STRIDE_TICKS;
  private double stride;
  private @Nullable LiveItem lastFloor;
  private boolean wasStopped;

  Contacts(Simulation simulation) {
    this.simulation = simulation;
  }

  void tick() {
    now++;
  }

  /** What was touched in another area is forgotten. */
  void noteArea(int id) {
    if (areaId != id) {
      areaId = id;
      Arrays.fill(resting, null);
      lastFloor = null;
    }
  }

  /**
   * The player tried to move.
   *
   * @param progress how far they got, as a share of a tick at full speed
   * @param stopped whether they got next to nowhere
   */
  void moved(
      @Nullable LiveItem bumped, @Nullable LiveItem floor, double progress, boolean stopped) {
    stride += progress;
    boolean newFloor = floor == null || !floor.equals(lastFloor);
    if (bumped != null && answers(bumped)) {
      pass(bumped);
    } else if (floor != null && (newFloor || stride >= STRIDE_TICKS) && answers(floor)) {
      stride = 0;
      lastFloor = floor;
      pass(floor);
    } else if (now - lastPass >= STRIDE_TICKS) {
      pass(null);
    }
    if (stopped && !wasStopped && bumped != null && !isTouchy(bumped)) {
      simulation.panel().sound(Sounds.BUMP);
    }
    if (floor == null || !isTouchy(floor)) {
      lastFloor = null;
    }
    wasStopped = stopped;
  }

  void sync(Ledger ledger) {
    areaId = ledger.number("area", areaId);
    List<LiveItem> items = new ArrayList<>(simulation.state().items(areaId));
    items.addAll(simulation.state().items(Area.SHARED));
    for (int i = 0; i < REMEMBERED; i++) {
      resting[i] = ledger.optional("resting", resting[i], items);
    }
    ledger.numbers("rest-ends", restEnds);
    next = ledger.entry("next", next, 0, REMEMBERED - 1);
    now = ledger.count("now", now);
    lastPass = ledger.number("last-pass", lastPass);
    stride = ledger.exact("stride", stride);
    lastFloor = ledger.optional("last-floor", lastFloor, items);
    wasStopped = ledger.flag("was-stopped", wasStopped);
  }

  private static boolean isTouchy(LiveItem item) {
    return item.script().answers(Trigger.TOUCH);
  }

  private boolean answers(LiveItem item) {
    for (int i = 0; i < REMEMBERED; i++) {
      if (item.equals(resting[i]) && now < restEnds[i]) {
        return false;
      }
    }
    return isTouchy(item);
  }

  private void pass(@Nullable LiveItem item) {
    if (item != null) {
      resting[next] = item;
      restEnds[next] = now + STRIDE_TICKS;
      next = (next + 1) % REMEMBERED;
    }
    lastPass = now;
    simulation.moved(item, false);
  }
}
