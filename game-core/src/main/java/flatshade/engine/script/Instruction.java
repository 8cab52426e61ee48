package flatshade.engine.script;

/**
 * One step of a script. The trigger belongs to the step, not to the script: a step whose trigger is
 * not active is passed over. Arguments follow {@link Opcode#operands}; unused ones are 0.
 */
public record Instruction(Trigger trigger, Opcode opcode, int first, int second) {
  /** The argument of the given kind, or 0 if the opcode has none. */
  public int operand(Operand kind) {
    int index = opcode.operands().indexOf(kind);
    return index < 0 ? 0 : index == 0 ? first : second;
  }
}
