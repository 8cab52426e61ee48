package flatshade.engine.check;

import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One script, where it stands, and how much of it has been found to run. */
final class Routine {
  final @Nullable Area home;
  final @Nullable Item owner;
  final List<Step> steps = new ArrayList<>();
  final BitSet ran = new BitSet();

  /**
   * The {@link Trigger#bit}s that have been found to set it off, and those that a {@code run}
   * brings.
   */
  int started;

  int called;

  private Routine(Script script, @Nullable Area home, @Nullable Item owner) {
    this.home = home;
    this.owner = owner;
    Step.add(steps, script, home, owner);
  }

  static List<Routine> all(World world) {
    List<Routine> routines = new ArrayList<>();
    for (Script script : world.scripts()) {
      routines.add(new Routine(script, null, null));
    }
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        for (Script script : item.scripts()) {
          routines.add(new Routine(script, area, item));
        }
      }
      for (Script script : area.scripts()) {
        routines.add(new Routine(script, area, null));
      }
    }
    return routines;
  }

  boolean answers(Trigger trigger) {
    for (Step step : steps) {
      if (step.instruction().trigger() == trigger) {
        return true;
      }
    }
    return false;
  }

  /** Whether a step can run only once, since its object destroys itself whenever it does. */
  boolean runsOnce(int index) {
    Trigger trigger = steps.get(index).instruction().trigger();
    boolean destroyed = false;
    for (int way = -1; way <= 1; way += 2) {
      for (int at = index + way;
          at >= 0 && at < steps.size() && isPlain(steps.get(at), trigger);
          at += way) {
        Step step = steps.get(at);
        destroyed |=
            step.opcode() == Opcode.DESTROY
                && owner != null
                && step.instruction().first() == owner.id();
      }
    }
    for (Step step : steps) {
      destroyed &= step.opcode() != Opcode.LOOP;
    }
    return destroyed && called == 0;
  }

  private static boolean isPlain(Step step, Trigger trigger) {
    Opcode opcode = step.opcode();
    return step.instruction().trigger() == trigger
        && !step.isTest()
        && !List.of(Opcode.ELSE, Opcode.ENDIF, Opcode.OR, Opcode.END, Opcode.EXECUTE)
            .contains(opcode);
  }
}
