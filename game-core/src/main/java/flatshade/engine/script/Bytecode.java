package flatshade.engine.script;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** FCL as game files store it: a byte of trigger and opcode, then the arguments. */
public final class Bytecode {
  private static final int OPCODE_BITS = 6;

  private Bytecode() {}

  /** An unknown opcode ends the script, as does an instruction that is cut short. */
  public static Script decode(byte[] bytes, int from, int to) {
    List<Instruction> instructions = new ArrayList<>();
    int at = from;
    while (at < to) {
      int head = bytes[at++] & 0xFF;
      Opcode opcode = Opcode.withCode(head & ((1 << OPCODE_BITS) - 1));
      if (opcode == null) {
        break;
      }
      int[] arguments = new int[2];
      int count = 0;
      for (Operand operand : opcode.operands()) {
        if (at + operand.bytes() > to) {
          return new Script(instructions);
        }
        arguments[count++] = read(bytes, at, operand);
        at += operand.bytes();
      }
      Trigger trigger = Trigger.values()[head >> OPCODE_BITS];
      instructions.add(new Instruction(trigger, opcode, arguments[0], arguments[1]));
    }
    return new Script(instructions);
  }

  /** How many bytes a script takes. */
  public static int length(Script script) {
    int length = 0;
    for (Instruction instruction : script.instructions()) {
      length++;
      for (Operand operand : instruction.opcode().operands()) {
        length += operand.bytes();
      }
    }
    return length;
  }

  public static byte[] encode(Script script) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (Instruction instruction : script.instructions()) {
      out.write(instruction.trigger().ordinal() << OPCODE_BITS | instruction.opcode().code());
      for (Operand operand : instruction.opcode().operands()) {
        for (int i = 0; i < operand.bytes(); i++) {
          out.write(instruction.operand(operand) >> (8 * i));
        }
      }
    }
    return out.toByteArray();
  }

  private static int read(byte[] bytes, int at, Operand operand) {
    int last = operand.bytes() - 1;
    int value = operand.signed() ? bytes[at + last] : bytes[at + last] & 0xFF;
    for (int i = last - 1; i >= 0; i--) {
      value = value << 8 | (bytes[at + i] & 0xFF);
    }
    return value;
  }
}
