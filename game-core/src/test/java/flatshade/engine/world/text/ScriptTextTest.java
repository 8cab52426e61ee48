package flatshade.engine.world.text;

import static flatshade.engine.world.text.Texts.listing;
import static flatshade.engine.world.text.Texts.solid;
import static flatshade.engine.world.text.Texts.world;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.script.Effects;
import flatshade.engine.script.Interpreter;
import flatshade.engine.script.MissingObject;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.syntax.Phrase;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTextTest {
  private static World withScript(String script) {
    return world(
        """
        bit power; variable hits; variable safe = 32
        area yard {
          box lever at 0 0 0 size 1 1 1 { on shot { %s } }
          box door at 0 0 0 size 1 1 1
        }
        area cellar { box lamp id 7 at 0 0 0 size 1 1 1; entrance stairs id 9 at 1 1 1 }
        """
            .formatted(script));
  }

  private static Script lever(World world) {
    return solid(world.areas().get(0), "lever").script();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "toggle door; sound 5 after redraw | TOGVIS 2 0, SYNCSND 5 0",
        "destroy lamp in cellar | RDESTROY 2 7",
        "goto cellar at stairs | GOTO 2 9",
        "goto cellar | GOTO 2 0",
        "goto cellar at stairs; hide door | GOTO 2 9, RINVIS 1 2",
        "set power; set hits to 3; flip bit 5 | SETBIT 33 0, SETVAR 33 3, TOGBIT 5 0",
        "require safe>17 and power is set | IFVARGT 32 17, IFBITEQ 33 1",
        "shield -127; score 1000000 | ADDSHIELD -127 0, ADDSCORE 1000000 0",
        "hide object 12 in area 3 | RINVIS 3 12",
        "if door is hidden { stop } else { redraw } |"
            + " IFINVIS 2 0, END 0 0, ELSE 0 0, REDRAW 0 0, ENDIF 0 0"
      })
  void readableWordsCompileToOpcodes(String script, String expected) {
    assertThat(listing(lever(withScript(script)))).isEqualTo(expected);
  }

  @Test
  void printedTextBecomesAMessageOnce() {
    World world = withScript("print \"Hi\"; print \"Bye\"; print \"Hi\"");
    assertThat(world.messages()).containsExactly("Hi", "Bye");
    assertThat(listing(lever(world))).isEqualTo("PRINT 1 0, PRINT 2 0, PRINT 1 0");
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "true, 6"})
  void aFailedRequireStillHoldsAfterALaterIf(boolean power, int hits) {
    World world = withScript("require power is set; if hits = 0 { set hits to 5 }; increase hits");
    WorldState state = new WorldState(world);
    state.setBit(33, power);
    Interpreter interpreter = new Interpreter(state, new Effects() {}, MissingObject.FAILS_TESTS);
    interpreter.begin(lever(world), Trigger.SHOT.bit());
    interpreter.resume();
    assertThat(state.variable(33)).isEqualTo(hits);
  }

  private static int hitsAfter(World world, int hits, boolean power) {
    WorldState state = new WorldState(world);
    state.setVariable(33, hits);
    state.setBit(33, power);
    Interpreter interpreter = new Interpreter(state, new Effects() {}, MissingObject.FAILS_TESTS);
    interpreter.begin(lever(world), Trigger.SHOT.bit());
    interpreter.resume();
    return state.variable(33);
  }

  /** The last column is for hits of 7, 8 and 9 with the power off, and then with it on. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "hits >= 8; 011011",
        "hits>=8; 011011",
        "hits ≥ 8; 011011",
        "hits => 8; 011011",
        "hits <= 8; 110110",
        "hits == 8; 010010",
        "hits is 8; 010010",
        "hits != 8; 101101",
        "hits!=8; 101101",
        "hits <> 8; 101101",
        "hits is not 8; 101101",
        "not hits > 8; 110110",
        "hits >= 0; 111111",
        "variable 33 >= 9; 001001",
        "power; 000111",
        "not power; 111000",
        "power is not set; 111000",
        "power is carried; 000111",
        "door is visible; 111111",
        "door is not shown; 000000",
        "lamp in cellar is not hidden; 111111",
        "hits = 7 or hits = 9; 101101",
        "hits = 7 OR power is set; 100111",
        "hits = 7 || hits = 8 && power; 100110",
        "hits = 7 and power or hits = 9 and not power; 001100",
        "hits = 1 or hits = 2 or hits = 8; 010010"
      })
  void aTestMeansWhatItSaysWhereverItStandsAndIsWrittenBack(String test, String truth) {
    for (String form :
        List.of(
            "if %s { set hits to 1 } else { set hits to 0 }",
            "require %s; require door is shown; set hits to 1",
            "require door is shown; require %s; set hits to 1")) {
      World world = withScript(form.formatted(test));
      StringBuilder passed = new StringBuilder();
      for (int i = 0; i < 6; i++) {
        passed.append(hitsAfter(world, 7 + i % 3, i >= 3) == 1 ? 1 : 0);
      }
      assertThat(passed).as(form).hasToString(truth);
      assertThat(WorldText.parse("again", WorldText.write(world))).isEqualTo(world);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "require door is hidden; require hits = 7 or power; set hits to 1, 7",
    "require hits = 7 or power; require door is hidden; set hits to 1, 7",
    "increase hits by 20, 27",
    "increase hits by 250, 255",
    "decrease hits by 9, 0",
    "set hits = 3, 3"
  })
  void anOrNeverCancelsARequireAndCountingByStopsAtTheEnds(String script, int hits) {
    assertThat(hitsAfter(withScript(script), 7, false)).isEqualTo(hits);
  }

  @Test
  void everyOpcodeCanBeWritten() {
    assertThat(Stream.concat(Phrase.COMMANDS.stream(), Phrase.TESTS.stream()).map(Phrase::opcode))
        .containsAll(EnumSet.complementOf(EnumSet.of(Opcode.OR)));
  }
}
