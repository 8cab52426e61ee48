package flatshade.engine.world.text.write;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.text.syntax.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes one script as readable FCL that compiles to the same instructions. */
public final class ScriptWriter {
  /** Stands for the area of a script that runs in all of them. */
  static final int ANY_AREA = -1;

  private static final int LONGEST_JOINED_LINE = 72;

  private final Glossary glossary;
  private final int areaId;
  private final List<Instruction> instructions;
  private int next;

  /** As the reader will reckon them. */
  private int skipping;

  private boolean mayHaveLeft;

  public ScriptWriter(Glossary glossary, int areaId, Script script, boolean ofObject) {
    this.glossary = glossary;
    this.areaId = areaId;
    this.instructions = script.instructions();
    this.mayHaveLeft = !ofObject;
  }

  /** One {@code on} statement for each run of instructions with the same trigger. */
  List<List<String>> handlers() {
    List<List<String>> handlers = new ArrayList<>();
    while (next < instructions.size()) {
      Trigger trigger = instructions.get(next).trigger();
      int end = next;
      while (end < instructions.size() && instructions.get(end).trigger() == trigger) {
        end++;
      }
      String head = "on " + Phrase.TRIGGERS.get(trigger.ordinal());
      handlers.add(block(head, body(trigger, end)));
    }
    return handlers;
  }

  /** The lines of a script whose instructions all have the touch trigger, with no {@code on}. */
  List<String> instructions() {
    return body(Trigger.TOUCH, instructions.size());
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (List<String> handler : handlers()) {
      lines.addAll(handler);
    }
    return lines;
  }

  /** A statement with a block, on one line if that is short and plain. */
  private static List<String> block(String head, List<String> body) {
    String joined = head + ": " + String.join("; ", body);
    boolean plain = joined.length() <= LONGEST_JOINED_LINE && joined.indexOf('{') < 0;
    return plain ? List.of(joined) : braced(head, body);
  }

  static List<String> braced(String head, List<String> body) {
    List<String> lines = new ArrayList<>(List.of(head + " {"));
    for (String line : body) {
      lines.add(line.isEmpty() ? line : "  " + line);
    }
    lines.add("}");
    return lines;
  }

  private List<String> body(Trigger trigger, int end) {
    List<String> lines = new ArrayList<>();
    while (next < end) {
      Opcode opcode = instructions.get(next).opcode();
      if (isTest(next) && (skipping & trigger.bit()) == 0 && isWholeIf(end)) {
        List<String> block = braced("if " + tests(end), commands(end));
        if (instructions.get(next++).opcode() == Opcode.ELSE) {
          block.remove(block.size() - 1);
          block.addAll(braced("} else", commands(end)));
          next++;
        }
        lines.addAll(block);
      } else {
        skipping |= isTest(next) || opcode == Opcode.ELSE ? trigger.bit() : 0;
        skipping &= opcode == Opcode.ENDIF ? ~trigger.bit() : ~0;
        lines.add(isTest(next) ? "require " + tests(end) : phrase(Phrase.COMMANDS));
      }
    }
    return lines;
  }

  /** Whether tests, commands, perhaps ELSE and more commands, and then ENDIF come next. */
  private boolean isWholeIf(int end) {
    int at = pastCommands(pastTests(end), end);
    if (is(Opcode.ELSE, at, end)) {
      at = pastCommands(at + 1, end);
    }
    return is(Opcode.ENDIF, at, end) && !is(Opcode.ELSE, at + 1, end);
  }

  private int pastCommands(int from, int end) {
    int at = from;
    while (at < end && !isTest(at) && !is(Opcode.ELSE, at, end) && !is(Opcode.ENDIF, at, end)) {
      at++;
    }
    return at;
  }

  private boolean is(Opcode opcode, int at, int end) {
    return at < end && instructions.get(at).opcode() == opcode;
  }

  private boolean isTest(int at) {
    return instructions.get(at).opcode().isTest();
  }

  /** The end of the tests that come next. The last OR says how many are left. */
  private int pastTests(int end) {
    int at = next;
    while (at < end && isTest(at)) {
      at++;
    }
    while (is(Opcode.OR, at, end)) {
      at += 1 + instructions.get(at).first();
    }
    return Math.min(at, end);
  }

  private String tests(int end) {
    StringBuilder tests = new StringBuilder();
    String joint = "";
    for (int last = pastTests(end); next < last; joint = " and ") {
      if (is(Opcode.OR, next, end)) {
        joint = " or ";
        next++;
      }
      tests.append(joint).append(phrase(Phrase.TESTS));
    }
    return tests.toString();
  }

  private List<String> commands(int end) {
    List<String> commands = new ArrayList<>();
    for (int last = pastCommands(next, end); next < last; ) {
      commands.add(phrase(Phrase.COMMANDS));
    }
    return commands;
  }

  private static @Nullable Phrase find(List<Phrase> phrases, Instruction instruction) {
    List<Operand> operands = instruction.opcode().operands();
    for (Phrase phrase : phrases) {
      if (phrase.opcode() == instruction.opcode()
          && (operands.size() < 2
              || phrase.indexOf(operands.get(1)) >= 0
              || phrase.implied() == instruction.second())) {
        return phrase;
      }
    }
    return null;
  }

  private String phrase(List<Phrase> phrases) {
    Instruction instruction = instructions.get(next++);
    Phrase phrase = Objects.requireNonNull(find(phrases, instruction));
    List<String> words = new ArrayList<>();
    for (int i = 0; i < phrase.words().size(); i++) {
      Operand operand = phrase.operand(i);
      words.add(operand == null ? phrase.words().get(i) : operand(instruction, operand));
    }
    mayHaveLeft |= instruction.opcode() == Opcode.GOTO;
    return String.join(" ", words);
  }

  private String operand(Instruction instruction, Operand operand) {
    int value = instruction.operand(operand);
    return switch (operand) {
      case OBJECT -> object(instruction, value);
      case AREA -> glossary.area(value);
      case ENTRANCE -> glossary.entrance(instruction.operand(Operand.AREA), value);
      case BIT -> glossary.slot("bit", value);
      case VARIABLE -> glossary.slot("variable", value);
      case MESSAGE -> glossary.message(value);
      case NUMBER, CHANGE, SCORE -> Integer.toString(value);
    };
  }

  private String object(Instruction instruction, int id) {
    if (instruction.opcode().operands().contains(Operand.AREA)) {
      return glossary.objectIn(instruction.operand(Operand.AREA), id);
    }
    // Here a name would be compiled to the opcode that names this area.
    boolean pinned = mayHaveLeft && areaId != ANY_AREA && areaId != Area.SHARED;
    return pinned ? Integer.toString(id) : glossary.objectFrom(areaId, id);
  }
}
