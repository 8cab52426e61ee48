package flatshade.engine.script;

import static flatshade.engine.script.Operand.AREA;
import static flatshade.engine.script.Operand.BIT;
import static flatshade.engine.script.Operand.CHANGE;
import static flatshade.engine.script.Operand.ENTRANCE;
import static flatshade.engine.script.Operand.MESSAGE;
import static flatshade.engine.script.Operand.NUMBER;
import static flatshade.engine.script.Operand.OBJECT;
import static flatshade.engine.script.Operand.SCORE;
import static flatshade.engine.script.Operand.VARIABLE;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every FCL instruction, with its code and arguments. A leading R means "in a named area". Tests
 * are named for the case that carries on.
 */
public enum Opcode {
  END(0),
  ADDSCORE(1, SCORE),
  ADDENERGY(2, CHANGE),
  TOGVIS(3, OBJECT),
  VIS(4, OBJECT),
  INVIS(5, OBJECT),
  RTOGVIS(6, AREA, OBJECT),
  RVIS(7, AREA, OBJECT),
  RINVIS(8, AREA, OBJECT),
  INCVAR(9, VARIABLE),
  DECVAR(10, VARIABLE),
  IFVAREQ(11, VARIABLE, NUMBER),
  SETBIT(12, BIT),
  CLRBIT(13, BIT),
  IFBITEQ(14, BIT, NUMBER),
  SOUND(15, NUMBER),
  DESTROY(16, OBJECT),
  RDESTROY(17, AREA, OBJECT),
  GOTO(18, AREA, ENTRANCE),
  ADDSHIELD(19, CHANGE),
  SETVAR(20, VARIABLE, NUMBER),
  SWAPJET(21),
  SPFX(25, NUMBER),
  REDRAW(26),
  DELAY(27, NUMBER),
  SYNCSND(28, NUMBER),
  TOGBIT(29, BIT),
  IFVIS(30, OBJECT),
  IFINVIS(31, OBJECT),
  RIFVIS(32, AREA, OBJECT),
  RIFINVIS(33, AREA, OBJECT),
  PRINT(34, MESSAGE),
  SCREEN(35, NUMBER),
  SETFLAGS(36, NUMBER),
  STARTANIM(37, OBJECT),
  LOOP(41, NUMBER),
  AGAIN(42),
  ELSE(44),
  ENDIF(45),
  IFVARGT(46, VARIABLE, NUMBER),
  IFVARLT(47, VARIABLE, NUMBER),
  EXECUTE(48, OBJECT),

  // Only world text has the rest, so their codes are beyond the six bits of a game file's.
  IFVARNE(64, VARIABLE, NUMBER),
  IFVARGE(65, VARIABLE, NUMBER),
  IFVARLE(66, VARIABLE, NUMBER),
  /** If the tests before it have passed, passes over so many after it. If not, those decide. */
  OR(67, NUMBER),
  ADDVAR(68, VARIABLE, NUMBER),
  SUBVAR(69, VARIABLE, NUMBER),
  WIN(70),
  LOSE(71),
  LOSEWITH(72, MESSAGE);

  private static final @Nullable Opcode[] BY_CODE = new Opcode[LOSEWITH.code + 1];

  static {
    for (Opcode opcode : values()) {
      BY_CODE[opcode.code] = opcode;
    }
  }

  private final int code;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<Operand> operands;

  Opcode(int code, Operand... operands) {
    this.code = code;
    this.operands = List.of(operands);
  }

  static @Nullable Opcode withCode(int code) {
    return code >= 0 && code < BY_CODE.length ? BY_CODE[code] : null;
  }

  public int code() {
    return code;
  }

  public List<Operand> operands() {
    return operands;
  }

  /** Whether it can fail, and so pass over what follows. */
  public boolean isTest() {
    return name().startsWith("IF") || name().startsWith("RIF");
  }

  /** Whether it moves a variable on from its last value. */
  public boolean counts() {
    return this == INCVAR || this == DECVAR || this == ADDVAR || this == SUBVAR;
  }
}
