package flatshade.engine.world.text.read;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Origin;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Phrase;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Compiles one script's readable FCL to instructions. */
final class ScriptReader {
  private static final int MOST_SCORE = (1 << 23) - 1;

  private final Declarations declarations;
  private final @Nullable AreaReader area;
  private final Scope scope;
  private final @Nullable Draft self;
  private final BiConsumer<Instruction, Origin> listener;
  private final List<Instruction> instructions = new ArrayList<>();
  private Trigger trigger = Trigger.TOUCH;

  /** The triggers that may be skipping, because of a bare test or ELSE. */
  private int skipping;

  /** Whether the player may have left this area by now, so that a bare id would be misread. */
  private boolean mayHaveLeft;

  /**
   * Prepares to read a script.
   *
   * @param area null for a script of the whole world
   * @param self null unless the script is an object's
   */
  ScriptReader(
      Declarations declarations,
      @Nullable AreaReader area,
      Scope scope,
      @Nullable Draft self,
      BiConsumer<Instruction, Origin> listener) {
    this.declarations = declarations;
    this.area = area;
    this.scope = scope;
    this.self = self;
    this.listener = listener;
    this.mayHaveLeft = self == null;
  }

  /** Reads an {@code on} or {@code script} statement of an area or the world. */
  Script readCondition(Statement statement) {
    boolean single = statement.keyword().equals("on");
    return read(single ? List.of(statement) : new Words(statement, scope).block());
  }

  /** Reads instructions that wait for no trigger of their own. */
  Script readInstructions(List<Statement> block) {
    readBlock(block, false);
    return new Script(instructions);
  }

  /** Reads a block of {@code on} statements. */
  Script read(List<Statement> handlers) {
    for (Statement handler : handlers) {
      Words words = new Words(handler, scope);
      if (!handler.keyword().equals("on")) {
        throw words.mistake("expected 'on touch', 'on shot' or a } here");
      }
      List<Trigger> triggers = new ArrayList<>();
      do {
        triggers.add(Trigger.values()[words.choice("trigger", Phrase.TRIGGERS)]);
      } while (words.skip("or") || words.more());
      for (Trigger each : triggers) {
        trigger = each;
        readBlock(words.block(), false);
      }
    }
    return instructions.isEmpty() ? Script.NONE : new Script(instructions);
  }

  private void readBlock(List<Statement> block, boolean inIf) {
    for (int i = 0; i < block.size(); i++) {
      Words words = new Words(block.get(i), scope);
      String keyword = words.keyword;
      boolean test = keyword.equals("if") || keyword.equals("require");
      if (inIf && (test || keyword.equals("else") || keyword.equals("endif"))) {
        throw words.mistake(
            "tests cannot nest; join them with 'and', or end the first 'if' with 'stop'");
      } else if (keyword.equals("if")) {
        Statement next = i + 1 < block.size() ? block.get(i + 1) : null;
        boolean hasElse = next != null && next.keyword().equals("else");
        readIf(words, hasElse ? next : null);
        i += hasElse ? 1 : 0;
      } else if (words.statement.hasBlock()) {
        throw words.mistake("in a script, only 'if' and its 'else' take a block");
      } else if (test) {
        readTests(words);
        skipping |= trigger.bit();
      } else {
        readCommand(words);
        skipping |= keyword.equals("else") ? trigger.bit() : 0;
        skipping &= keyword.equals("endif") ? ~trigger.bit() : ~0;
      }
    }
  }

  private void readIf(Words words, @Nullable Statement otherwise) {
    settleSkipping(words);
    readTests(words);
    readBlock(words.block(), true);
    if (otherwise != null) {
      Words elseWords = new Words(otherwise, scope);
      if (elseWords.skip("if")) {
        throw elseWords.mistake("there is no 'else if'; end the first 'if' with 'stop' instead");
      }
      add(elseWords, Opcode.ELSE, 0, 0);
      readBlock(elseWords.block(), true);
    }
    add(words, Opcode.ENDIF, 0, 0);
  }

  /** "And" binds more tightly than "or". */
  private void readTests(Words words) {
    List<List<List<Token>>> choices = splitTests(words);
    if (choices.size() > 1) {
      settleSkipping(words);
    }
    for (int i = 0; i < choices.size(); i++) {
      if (i > 0) {
        add(words, Opcode.OR, choices.get(i).size(), 0);
      }
      for (List<Token> test : choices.get(i)) {
        readTest(words, test);
      }
    }
  }

  private static List<List<List<Token>>> splitTests(Words words) {
    List<List<List<Token>>> choices = new ArrayList<>();
    do {
      List<List<Token>> tests = new ArrayList<>();
      do {
        List<Token> test = new ArrayList<>();
        do {
          test.add(words.next("a test"));
        } while (words.more() && !endsTest(words.peek().keyword(), test));
        tests.add(test);
      } while (words.skip("and") || words.skip("&&"));
      choices.add(tests);
    } while (words.skip("or") || words.skip("||"));
    return choices;
  }

  /** After "in", the word "or" can only be an area's name. */
  private static boolean endsTest(String next, List<Token> test) {
    boolean area = test.get(test.size() - 1).keyword().equals("in") && test.size() > 1;
    return List.of("and", "&&", "||").contains(next) || (next.equals("or") && !area);
  }

  private void readTest(Words words, List<Token> written) {
    List<Token> tokens = withoutKinds(written);
    boolean exact =
        !tokens.get(0).keyword().endsWith("!") || tokens.size() != 3 || !tokens.get(2).isNumber();
    if (!(exact && readPhrase(words, tokens, Phrase.TESTS))
        && !readPhrase(words, TestSpellings.usual(tokens), Phrase.TESTS)) {
      throw words.mistake(
          "expected a test, such as 'door is shown', 'power is set' or 'hits >= 3'");
    }
  }

  private void readCommand(Words words) {
    List<Token> tokens = withoutKinds(words.all());
    if (!readPhrase(words, tokens, Phrase.COMMANDS)) {
      throw unmatched(words, tokens.get(0));
    }
  }

  /** An ENDIF or an OR would cancel an earlier 'require', so that one is settled first. */
  private void settleSkipping(Words words) {
    if ((skipping & trigger.bit()) != 0) {
      add(words, Opcode.ELSE, 0, 0);
      add(words, Opcode.END, 0, 0);
      add(words, Opcode.ENDIF, 0, 0);
      skipping &= ~trigger.bit();
    }
  }

  private static List<Token> withoutKinds(List<Token> written) {
    List<Token> tokens = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      boolean beforeNumber = i + 1 < written.size() && written.get(i + 1).isNumber();
      if (!beforeNumber || !Phrase.KINDS.contains(written.get(i).keyword())) {
        tokens.add(written.get(i));
      }
    }
    return tokens;
  }

  /** False if no phrase fits. A wrong name is noted, and the rest of the script is still read. */
  private boolean readPhrase(Words words, List<Token> tokens, List<Phrase> phrases) {
    for (Phrase phrase : phrases) {
      if (phrase.matches(tokens)) {
        scope.tally.attempt(() -> compile(words, phrase, tokens));
        return true;
      }
    }
    return false;
  }

  private static Mistake unmatched(Words words, Token first) {
    List<String> verbs = new ArrayList<>(List.of("if", "require"));
    List<String> forms = new ArrayList<>();
    for (Phrase phrase : Phrase.COMMANDS) {
      verbs.add(phrase.words().get(0));
      if (phrase.words().get(0).equals(first.keyword())) {
        forms.add("'" + String.join(" ", phrase.words()) + "'");
      }
    }
    return forms.isEmpty()
        ? words.unknown("instruction", first, verbs)
        : words.mistake("expected " + String.join(" or ", forms));
  }

  private void compile(Words words, Phrase phrase, List<Token> tokens) {
    int[] values = {0, phrase.implied()};
    List<Operand> operands = phrase.opcode().operands();
    for (int i = 0; i < operands.size(); i++) {
      int index = phrase.indexOf(operands.get(i));
      if (operands.get(i) == Operand.OBJECT) {
        compileForObjects(words, phrase, tokens.get(index), values[0]);
        return;
      } else if (index >= 0) {
        values[i] = value(words, operands.get(i), tokens.get(index), values[0]);
      }
    }
    add(words, phrase.opcode(), values[0], values[1]);
    mayHaveLeft |= phrase.opcode() == Opcode.GOTO;
  }

  private int value(Words words, Operand operand, Token token, int areaId) {
    return switch (operand) {
      case AREA -> declarations.areaId(words, token);
      case ENTRANCE -> declarations.entranceId(words, token, areaId);
      case BIT -> declarations.bits.number(words, token);
      case VARIABLE -> declarations.variables.number(words, token);
      case MESSAGE ->
          token.isNumber()
              ? words.whole(token, 0, Words.MOST_ID)
              : declarations.messageNumber(token.text());
      case CHANGE -> words.whole(token, Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SCORE -> words.whole(token, -MOST_SCORE - 1, MOST_SCORE);
      case NUMBER, OBJECT -> words.whole(token, 0, 255);
    };
  }

  /** A group's name gives an instruction for each member, or a test of the first. */
  private void compileForObjects(Words words, Phrase phrase, Token object, int namedArea) {
    Opcode opcode = phrase.opcode();
    int areaId = namedArea;
    List<Integer> ids;
    if (phrase.indexOf(Operand.AREA) >= 0) {
      ids = declarations.objectIds(words, object, declarations.scopeOf(areaId), false);
    } else {
      boolean isSelf = self != null && object.keyword().equals("self");
      boolean local = isSelf || declarations.sharedScope().find(object.name()).isEmpty();
      local |= !scope.find(object.name()).isEmpty();
      ids =
          self != null && isSelf
              ? List.of(self.id)
              : declarations.objectIds(
                  words, object, local ? scope : declarations.sharedScope(), false);
      if (mayHaveLeft && local && !object.isNumber() && area != null && area.id != Area.SHARED) {
        opcode = Phrase.inNamedArea(opcode);
        areaId = area.id;
      }
    }
    boolean inArea = opcode.operands().contains(Operand.AREA);
    boolean onlyFirst = opcode.isTest() || opcode == Opcode.EXECUTE;
    for (int id : onlyFirst ? ids.subList(0, 1) : ids) {
      add(words, opcode, inArea ? areaId : id, inArea ? id : 0);
    }
  }

  private void add(Words words, Opcode opcode, int first, int second) {
    Instruction instruction = new Instruction(trigger, opcode, first, second);
    instructions.add(instruction);
    listener.accept(instruction, words.origin());
  }
}
