package flatshade.stackmates.ai.paths;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.LiveItem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads from a floor's script what treading on it does. */
final class Traps {
  private Traps() {}

  /** How high touching a solid is sure to throw a body, there and then. */
  static int thrustOf(@Nullable LiveItem touched) {
    List<Instruction> script = touched == null ? List.of() : touched.script().instructions();
    boolean sure = true;
    for (int i = 0; i < script.size(); i++) {
      Instruction step = script.get(i);
      if (step.trigger() != Trigger.TOUCH) {
        continue;
      }
      switch (step.opcode()) {
        case ADDENERGY -> {
          if (sure) {
            return Numbers.clamp(step.first(), 0, Byte.MAX_VALUE);
          }
        }
        case IFVIS, RIFVIS, IFINVIS, RIFINVIS, IFVAREQ, IFVARGT, IFVARLT, IFBITEQ -> sure = false;
        case ENDIF -> sure = true;
        case DELAY, GOTO, EXECUTE, END -> {
          return 0;
        }
        default -> {}
      }
    }
    return 0;
  }

  /** Whether touching a solid can hide that very solid. */
  static boolean givesWay(LiveItem touched) {
    for (Instruction step : touched.script().instructions()) {
      boolean hides =
          switch (step.opcode()) {
            case INVIS, TOGVIS, DESTROY -> step.first() == touched.id();
            default -> false;
          };
      if (hides && step.trigger() == Trigger.TOUCH) {
        return true;
      }
    }
    return false;
  }
}
