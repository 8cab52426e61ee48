package flatshade.engine.world.text.syntax;

import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Trigger;
import flatshade.engine.text.Split;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an instruction is written. The table here serves both reading and writing, which takes the
 * first that fits.
 *
 * @param words lower-case words stand for themselves; the others name an {@link Operand}
 * @param implied the value of a second operand that the words leave out
 */
public record Phrase(Opcode opcode, List<String> words, int implied) {
  /** In the order of {@link Trigger}. */
  public static final List<String> TRIGGERS = List.of("touch", "timer", "shot", "use");

  /** Words that may stand before a number, to say what it is the number of. */
  public static final List<String> KINDS = List.of("object", "area", "entrance", "bit", "variable");

  public static final List<Phrase> COMMANDS =
      List.of(
          of(Opcode.VIS, "show OBJECT"),
          of(Opcode.RVIS, "show OBJECT in AREA"),
          of(Opcode.INVIS, "hide OBJECT"),
          of(Opcode.RINVIS, "hide OBJECT in AREA"),
          of(Opcode.TOGVIS, "toggle OBJECT"),
          of(Opcode.RTOGVIS, "toggle OBJECT in AREA"),
          of(Opcode.DESTROY, "destroy OBJECT"),
          of(Opcode.RDESTROY, "destroy OBJECT in AREA"),
          of(Opcode.GOTO, "goto AREA"),
          of(Opcode.GOTO, "goto AREA at ENTRANCE"),
          of(Opcode.PRINT, "print MESSAGE"),
          of(Opcode.SETBIT, "set BIT"),
          of(Opcode.CLRBIT, "clear BIT"),
          of(Opcode.TOGBIT, "flip BIT"),
          of(Opcode.SETVAR, "set VARIABLE to NUMBER"),
          of(Opcode.INCVAR, "increase VARIABLE"),
          of(Opcode.DECVAR, "decrease VARIABLE"),
          of(Opcode.ADDSCORE, "score SCORE"),
          of(Opcode.ADDENERGY, "energy CHANGE"),
          of(Opcode.ADDSHIELD, "shield CHANGE"),
          of(Opcode.SOUND, "sound NUMBER"),
          of(Opcode.SYNCSND, "sound NUMBER after redraw"),
          of(Opcode.REDRAW, "redraw"),
          of(Opcode.DELAY, "wait NUMBER"),
          of(Opcode.SWAPJET, "swap vehicle"),
          of(Opcode.SPFX, "effect NUMBER"),
          of(Opcode.LOOP, "loop NUMBER"),
          of(Opcode.AGAIN, "again"),
          of(Opcode.EXECUTE, "run OBJECT"),
          of(Opcode.END, "stop"),
          of(Opcode.SCREEN, "screen NUMBER"),
          of(Opcode.SETFLAGS, "flags NUMBER"),
          of(Opcode.STARTANIM, "animate OBJECT"),
          of(Opcode.ADDVAR, "increase VARIABLE by NUMBER"),
          of(Opcode.SUBVAR, "decrease VARIABLE by NUMBER"),
          of(Opcode.WIN, "win"),
          of(Opcode.LOSE, "lose"),
          of(Opcode.LOSEWITH, "lose MESSAGE"),
          of(Opcode.SETBIT, "carry BIT"),
          of(Opcode.CLRBIT, "drop BIT"),
          of(Opcode.SETVAR, "set VARIABLE = NUMBER"),
          of(Opcode.ELSE, "else"),
          of(Opcode.ENDIF, "endif"));

  public static final List<Phrase> TESTS =
      List.of(
          of(Opcode.IFVIS, "OBJECT is shown"),
          of(Opcode.RIFVIS, "OBJECT in AREA is shown"),
          of(Opcode.IFINVIS, "OBJECT is hidden"),
          of(Opcode.RIFINVIS, "OBJECT in AREA is hidden"),
          new Phrase(Opcode.IFBITEQ, List.of("BIT", "is", "set"), 1),
          of(Opcode.IFBITEQ, "BIT is clear"),
          of(Opcode.IFBITEQ, "BIT has value NUMBER"),
          of(Opcode.IFVAREQ, "VARIABLE = NUMBER"),
          of(Opcode.IFVARGT, "VARIABLE > NUMBER"),
          of(Opcode.IFVARLT, "VARIABLE < NUMBER"),
          of(Opcode.IFVARNE, "VARIABLE != NUMBER"),
          of(Opcode.IFVARGE, "VARIABLE >= NUMBER"),
          of(Opcode.IFVARLE, "VARIABLE <= NUMBER"));

  private static Phrase of(Opcode opcode, String text) {
    return new Phrase(opcode, Split.at(" ", text), 0);
  }

  /** The form of an opcode that names an area, or the opcode itself if it has none. */
  public static Opcode inNamedArea(Opcode opcode) {
    for (Opcode other : Opcode.values()) {
      if (other.name().equals("R" + opcode.name())) {
        return other;
      }
    }
    return opcode;
  }

  public boolean matches(List<Token> tokens) {
    boolean same = tokens.size() == words.size();
    for (int i = 0; same && i < words.size(); i++) {
      same = operand(i) != null || words.get(i).equals(tokens.get(i).keyword());
    }
    return same;
  }

  /** What a word stands for, or null if it stands for itself. */
  public @Nullable Operand operand(int index) {
    for (Operand operand : opcode.operands()) {
      if (operand.name().equals(words.get(index))) {
        return operand;
      }
    }
    return null;
  }

  /** Where an operand is among the words, or -1 if it is implied. */
  public int indexOf(Operand operand) {
    return words.indexOf(operand.name());
  }
}
