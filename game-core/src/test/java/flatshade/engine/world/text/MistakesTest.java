package flatshade.engine.world.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.world.text.read.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "bxo at 0 0 0 size 1 1 1 | there is no statement 'bxo'; did you mean 'box'?",
        "box at 0 0 0 szie 1 1 1 | 'box' has no part 'szie'; did you mean 'size'?",
        "box at 0 0 size 1 1 1 | expected three numbers (X Y Z), but found 2 and then 'size'",
        "box at 0 0 0 0 size 1 1 1 | the number 0 is one too many here",
        "box at 0 0 0 | 'box' needs a size",
        "box at 0 0 0 size 1 -1 1 | expected a number from 0 to 10000, not -1",
        "box at 0 0 0 size 1,5 1 1 | a comma between digits is unclear",
        "box at 0 0 0 size 1 1 1 colour purpel | did you mean 'purple'?",
        "box at 0 0 0 size 1 1 1 colour ff8800 | write # and 3 or 6 hex digits",
        "box at 0 0 0 size 1 1 1 colour 112233 | write this colour as #112233",
        "box at 0 0 0 size $w 1 1 | nothing defines $w",
        "rectangle at 0 0 0 size 1 1 0 top red | this flat shape's two sides are south and north",
        "polygon corners 0 0 0, 1 1 1 | a polygon has 3 to 16 corners, not 2",
        "let x = 1; let x = 2 | $x is already defined here",
        "place hutt | there is no piece 'hutt'; did you mean 'hut'?",
        "place hut with wals=red | there is no parameter 'wals'; did you mean 'walls'?",
        "place hut turn 1 | a turn is 0, 90, 180 or 270 degrees",
        "on shot: hide lamp | there is no object 'lamp' here; did you mean 'lamp in cellar'?",
        "on shot: hide lmap in cellar | there is no object 'lmap'; did you mean 'lamp'?",
        "on shot: goto celar | there is no area 'celar'; did you mean 'cellar'?",
        "on shot: goto cellar at lamp | there is no entrance 'lamp'",
        "on shot: set power | there is no 'bit power'; add that line outside any area",
        "on shoot: stop | there is no trigger 'shoot'; did you mean 'shot'?",
        "on shot: togle 1 | there is no instruction 'togle'; did you mean 'toggle'?",
        "on shot: goto 1 2 | expected 'goto AREA' or 'goto AREA at ENTRANCE'",
        "on shot: if 1 = 1: if 2 = 2: stop | tests cannot nest",
        "on shot: | nothing follows this colon",
        "hint \"Look up | this text has no closing quote",
        "area attic {} | 'area' belongs outside any block; is a } missing above?"
      })
  void aMistakeGivesItsFileLineAndCause(String line, String cause) {
    String body =
        """
        piece hut walls=red {}
        area cellar { box lamp at 0 0 0 size 1 1 1 }
        area yard {
          %s
        }
        """;
    assertThatThrownBy(() -> Texts.world(body.formatted(line)))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("test.world:6: ")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "`` | starts with the line 'flatshade 1'",
        "flatshade 2 | needs a newer Flatshade",
        "flatshade 1; area a {} | needs a line such as 'rules driller'",
        "flatshade 1; rules driller | needs an area",
        "flatshade 1; rules driller; area a { | this { is never closed",
        "flatshade 1; rules driller; area a {}; area A {} | has this name or id",
        "flatshade 1; rules driller; area a {}; start 9 | there is no area 9 to start in"
      })
  void aWorldNeedsItsVersionRulesAndAnArea(String text, String cause) {
    assertThatThrownBy(() -> WorldText.parse("w", text))
        .hasMessageStartingWith("w:1: ")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "12000, 'box at 0 0 0 size 1 1 1', objects",
    "500, 'sensor at 0 0 0', 'entrances, sensors and markers'",
    "1000, 'hint \"Look\"', rows"
  })
  void anAreaHasRoomForSoMuchAndNoMore(int most, String line, String what) {
    String area = "area a { repeat %d { %s; %s }\n".formatted(most / 2, line, line);
    assertThat(Texts.world(area + "}").areas()).hasSize(1);
    assertThatThrownBy(() -> Texts.world(area + line + "}"))
        .hasMessageStartingWith("test.world:3: an area can have only " + most + " " + what);
  }

  @Test
  void oneReadingFindsSeveralMistakes() {
    String text = Texts.HEADER + "area a {\r\non shot: hide x\r\non shot: goto y\r\n}";
    assertThat(new Reading("w", text).mistakes())
        .map(mistake -> mistake.substring(0, 4))
        .containsExactly("w:4:", "w:5:");
  }
}
