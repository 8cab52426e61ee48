package flatshade.stackmates.ai.paths;

import flatshade.engine.collision.Body;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The solids of an arena whose scripts might open a way when they are touched or shot. */
final class Switchboard {
  /** A solid, by its index among those present, and what sets it off. */
  record Candidate(int item, Trigger trigger, Extent box) {}

  /** Only this many are weighed: those that are least out of the traveller's way. */
  private static final int MOST_WEIGHED = 12;

  private final Terrain terrain;
  private final Gait gait;
  private final List<Candidate> candidates = new ArrayList<>();
  private @Nullable SwitchFinder finder;

  Switchboard(Terrain terrain, Gait gait) {
    this.terrain = terrain;
    this.gait = gait;
    WorldState world = terrain.world();
    for (int i = 0; i < world.present().size(); i++) {
      LiveItem item = world.present().get(i);
      for (Trigger trigger : List.of(Trigger.TOUCH, Trigger.SHOT)) {
        if (item.item() instanceof Solid
            && item.script().answers(trigger)
            && (mayOpen(item.script(), trigger, item)
                || mayOpen(world.areaScripts(), trigger, item)
                || mayOpen(world.worldScripts(), trigger, item))) {
          candidates.add(new Candidate(i, trigger, Extent.of(item)));
        }
      }
    }
  }

  private boolean mayOpen(List<Script> scripts, Trigger trigger, LiveItem source) {
    for (Script script : scripts) {
      if (mayOpen(script, trigger, source)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayOpen(Script script, Trigger trigger, LiveItem source) {
    for (Instruction step : script.instructions()) {
      boolean changes =
          switch (step.opcode()) {
            // A slab that only gives way underfoot opens nothing.
            case VIS, INVIS, TOGVIS, DESTROY -> step.first() != source.id() || !isSlab(source);
            case RVIS, RINVIS, RTOGVIS, RDESTROY, EXECUTE, STARTANIM -> true;
            case SETBIT, CLRBIT, TOGBIT, SETVAR -> true;
            default -> step.opcode().counts();
          };
      if (changes && step.trigger() == trigger) {
        return true;
      }
    }
    return false;
  }

  private boolean isSlab(LiveItem item) {
    Extent box = Extent.of(item);
    return box.high() - box.low() <= gait.climb();
  }

  boolean hasAny() {
    return !candidates.isEmpty();
  }

  void chartNext() {
    if (hasAny()) {
      finder().chartNext();
    }
  }

  @Nullable Switch choose(Body from, Body to, double range, Agility agility, double gunRange) {
    List<Candidate> nearest = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (!terrain.world().present().get(candidate.item()).destroyed()
          && (gunRange > 0 || candidate.trigger() == Trigger.TOUCH)) {
        int rank = nearest.size();
        while (rank > 0 && detour(nearest.get(rank - 1), from, to) > detour(candidate, from, to)) {
          rank--;
        }
        nearest.add(rank, candidate);
        if (nearest.size() > MOST_WEIGHED) {
          nearest.remove(MOST_WEIGHED);
        }
      }
    }
    return nearest.isEmpty()
        ? null
        : finder()
            .choose(
                new Rehearsal.Scene(terrain.world()),
                from,
                new SwitchFinder.Problem(to, range, agility, gunRange, nearest));
  }

  private static double detour(Candidate candidate, Body from, Body to) {
    return candidate.box().distanceTo(from.x, from.z) + candidate.box().distanceTo(to.x, to.z);
  }

  private SwitchFinder finder() {
    if (finder == null) {
      finder = new SwitchFinder(terrain, gait);
    }
    return finder;
  }
}
