package flatshade.stackmates.check;

import flatshade.engine.check.Changes;
import flatshade.engine.check.Staging;
import flatshade.engine.script.Effects;
import flatshade.engine.script.Interpreter;
import flatshade.engine.script.MissingObject;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Leg;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Arranges a copy of an arena in each of the ways that a match may find it. After each it calls a
 * visitor, which returns true once it has seen enough.
 */
final class Layouts {
  /** Timer scripts are run, or resumed, this many times: ten minutes' worth. */
  private static final int MOST_PASSES = 600;

  private static final int MOST_TIMED_LAYOUTS = 12;
  private static final int MOST_LEGS = 12;

  final Terrain terrain;

  private final Arena arena;
  private final WorldState state;

  Layouts(Arena arena) {
    this.arena = arena;
    state = new WorldState(arena.world());
    terrain = new Terrain(state, arena.bounds());
  }

  /** As it starts, and as its timer scripts change it when nobody does anything. */
  void asTimePasses(BooleanSupplier visitor) {
    Interpreter timers = new Interpreter(state, new Effects() {}, MissingObject.FAILS_TESTS);
    List<List<LiveItem>> seen = new ArrayList<>();
    int revision = state.showings() - 1;
    for (int pass = 0; pass <= MOST_PASSES && seen.size() < MOST_TIMED_LAYOUTS; pass++) {
      if (revision != state.showings()) {
        revision = state.showings();
        List<LiveItem> solids = new ArrayList<>(state.present());
        solids.removeIf(item -> !item.visible() || !(item.item() instanceof Solid));
        if (!seen.contains(solids)) {
          seen.add(solids);
          if (visitor.getAsBoolean()) {
            return;
          }
        }
      }
      if (!timers.running()) {
        timers.begin(Script.NONE, Trigger.TIMER.bit());
      }
      timers.resume();
    }
  }

  /**
   * With each animation that runs by itself, or else each other one, at each place where it stops.
   * Twice round, so that a deck can be boarded at its last stop and left at its first.
   */
  void asDecksMoor(boolean running, BooleanSupplier visitor) {
    for (int round = 0; round < 2; round++) {
      for (LiveAnimation deck : state.animations()) {
        LiveAnimation.Progress start = deck.progress();
        List<Leg> legs = deck.animation().legs();
        boolean done = false;
        for (int leg = 0;
            deck.animation().running() == running
                && !done
                && leg <= Math.min(legs.size(), MOST_LEGS);
            leg++) {
          deck.restore(new LiveAnimation.Progress(leg, 0, true));
          done = !deck.underWay() && visitor.getAsBoolean();
        }
        deck.restore(start);
        if (done) {
          return;
        }
      }
    }
  }

  /** With every switch thrown, and with bridges out and gates up, whatever that would take. */
  void asScriptsMightLeaveIt(BooleanSupplier visitor) {
    Changes changes = new Changes(arena.world());
    Area area = arena.area();
    Predicate<Item> stays = item -> item.visible() && !changes.canBeHidden(area, item);
    Predicate<Item> comes = item -> changes.canBeThere(area, item);
    double ground = arena.homes().get(0).base().y() + Measures.STEP_HEIGHT;
    Predicate<Item> thrown = item -> (item.visible() ? stays : comes).test(item);
    Predicate<Item> opened = item -> (top(item) <= ground ? comes : stays).test(item);
    for (Predicate<Item> shown : List.of(thrown, opened)) {
      Staging.arrange(state, area, shown);
      if (visitor.getAsBoolean()) {
        return;
      }
    }
  }

  /** As it starts. */
  void reset() {
    Staging.arrange(state, arena.area(), Item::visible);
  }

  private static double top(Item item) {
    return Point.inCells(item.position().y() + item.size().y());
  }
}
