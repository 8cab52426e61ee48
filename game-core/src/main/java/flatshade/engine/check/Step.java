package flatshade.engine.check;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One instruction, and where it stands.
 *
 * @param home the area whose object or script holds it; null in a script of the whole world
 * @param owner the object whose script holds it, if any
 * @param runsIn the current area when it runs, or {@link #ANYWHERE}
 */
public record Step(Instruction instruction, @Nullable Area home, @Nullable Item owner, int runsIn) {
  public static final int ANYWHERE = -1;

  /** Every instruction in a world. */
  public static List<Step> all(World world) {
    List<Step> steps = new ArrayList<>();
    for (Routine routine : Routine.all(world)) {
      steps.addAll(routine.steps);
    }
    return steps;
  }

  static void add(List<Step> steps, Script script, @Nullable Area home, @Nullable Item owner) {
    int[] runsIn = new int[Trigger.values().length];
    Arrays.fill(runsIn, home == null || home.id() == Area.SHARED ? ANYWHERE : home.id());
    int travelled = 0;
    for (Instruction instruction : script.instructions()) {
      int trigger = instruction.trigger().ordinal();
      boolean endsBranch =
          instruction.opcode() == Opcode.ELSE || instruction.opcode() == Opcode.ENDIF;
      if (endsBranch && (travelled >> trigger & 1) != 0) {
        runsIn[trigger] = ANYWHERE;
      }
      steps.add(new Step(instruction, home, owner, runsIn[trigger]));
      if (instruction.opcode() == Opcode.GOTO) {
        runsIn[trigger] = instruction.first();
        travelled |= 1 << trigger;
      }
    }
  }

  public Opcode opcode() {
    return instruction.opcode();
  }

  /** The area in which its object is looked for, after the shared ones unless it names one. */
  int objectsArea() {
    int named = instruction.operand(Operand.AREA);
    return named != 0 ? named : runsIn;
  }

  public boolean isTest() {
    return opcode().isTest();
  }

  /** The word that it is written with. */
  String verb() {
    for (Phrase phrase : Phrase.COMMANDS) {
      if (phrase.opcode() == opcode()) {
        return phrase.words().get(0);
      }
    }
    return "if";
  }
}
