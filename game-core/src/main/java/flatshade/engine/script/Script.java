package flatshade.engine.script;

import java.util.List;

/** A flat run of instructions. */
public record Script(List<Instruction> instructions) {
  public static final Script NONE = new Script(List.of());

  public boolean isEmpty() {
    return instructions.isEmpty();
  }

  public boolean answers(Trigger trigger) {
    for (int i = 0; i < instructions.size(); i++) {
      if (instructions.get(i).trigger() == trigger) {
        return true;
      }
    }
    return false;
  }
}
