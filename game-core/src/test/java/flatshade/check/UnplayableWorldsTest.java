package flatshade.check;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.check.Finding;
import flatshade.engine.world.Point;
import flatshade.freescape.database.Worlds;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case makes one change to a sound game of two rooms. */
class UnplayableWorldsTest {
  private static final String GAME =
      """
      flatshade 1
      rules plain
      thing key "Key"; variable gems // rows
      piece room { box at 44 0 44 size 40 1 40; repeat 4 turn 90 around 64 64: box wall at 44 1 43 size 40 12 1 }
      area hall {
        place room; entrance start at 64 1 50
        box key at 50 1 50 size 1 1 1 { on touch or shot { carry key; increase gems; destroy self } }
        rectangle door at 61 1 84 size 6 8 0 { on touch { require key is carried; goto yard at gate } }
        // hall
      }
      area yard {
        place room; entrance gate at 64 1 48
        box exit at 60 1 60 size 4 4 4 { on touch: win }
        // yard
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "// rows | | |",
        "6 8 0 { | 6 8 0 hidden { | 11 | nothing leads to area 'yard'",
        "61 1 84 | 61 1 84.5 | 8 | is inside object 'wall'",
        "61 1 84 | 61 1 85 | 8 | cannot be walked to (the player gets no nearer than",
        "61 1 84 | 61 6 84 | 8 | cannot be walked to",
        "at gate | | 8 | names no entrance",
        "touch: win | touch: sound 1 | 2 | no script says 'win'",
        "touch: win | timer: win | 13 | never runs on an object",
        "4 4 4 { | 4 4 4 hidden { | 13 | nothing that can happen shows it",
        "4 4 4 { on touch | 4 4 4 colour none { on shot | 13 | has no colour",
        "carry key; | | 8 | nothing that can happen sets 'key'",
        "carry key; | | 3 | 'key' is never carried",
        "{ carry key; | { require exit in yard is hidden; carry key; | 7 | nothing that can happen hides object 'exit'",
        "key is carried | gems >= 2 | 8 | 'gems' never gets past 1",
        "key is carried | gems = 1 or gems = 5 | 8 | never gets past 1",
        "key is carried | gems = 1 | |",
        "key is carried | key is set and key is clear | 8 | never pass together",
        "goto yard | stop; goto yard | 8 | 'stop' ends the script",
        "goto yard | loop 2; goto yard | 8 | has no 'again'",
        "goto yard | swap vehicle; goto yard | 8 | 'swap' does nothing",
        "goto yard | shield -1; goto yard | 8 | 'takes-harm'",
        "// hall | box lid at 49 1 49 size 3 3 3 { on shot: require key is set; hide lid } | 7 | is inside object 'lid'",
        "// hall | box lid at 49 1 49 size 3 3 3 { on shot: hide lid } | |",
        "// hall | box bars at 44 1 70 size 40 9 1; box at 50 1 75 size 1 1 1 { on touch: hide bars } | 9 | cannot be walked to",
        "// hall | box bars at 44 1 70 size 40 9 1; box at 50 1 65 size 1 1 1 { on touch: hide bars } | |",
        "// hall | box at 44 1 70 size 40 2 1 | 8 | cannot be walked to",
        "// hall | box at 44 1 70 size 40 2 1; box at 50 1 69 size 2 1 1 | |",
        "// hall | box at 70 1 60 size 1 1 1 { on shot: run door } | 9 | finds no 'on shot'",
        "// hall | on touch: lose | 2 | ends as soon as it begins",
        "// hall | marker base 1 at 1 1 1 | 9 | nothing reads this marker",
        "// hall | repeat 2: box id 9 at 70 1 60 size 1 1 1 | 9 | id 9 is already",
        "// hall | on shot: goto pit at top } area pit { entrance top at 1 0 1 | 9 | no way back from area 'pit'",
        "gate at 64 1 48 | gate at 64 1 148 | 12 | is outside the area",
        "// yard | rectangle at 60 1 46 size 8 0 6 { on touch: goto hall at start } | 12 | takes the player away again",
        "// rows | ; gauge air \"Air\" 0 of 9 fatal \"No air\" | 2 | ends as soon as it begins",
        "// rows | ; gauge air \"Air\" 5 of 9; on shot: require air > 9; win | 3 | 'air' stops at 9",
        "// rows | ; opening You are locked in | 3 | put the text in quotes",
        "// rows | ; hint Try the door carrying key | 3 | put the text in quotes",
        "// rows | ; time-limit 5 minutes | 3 | nothing reads 'minutes'",
        "// rows | ; climb 1; climb 2 | 3 | only the first 'climb'"
      })
  void findsWhatOneChangeBreaks(String old, String changed, Integer line, String words) {
    assertThat(GAME).contains(old);
    Found.assertWarns(GAME.replace(old, changed == null ? "" : changed), line, words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "castle-master | bit won; on shot: set won | or sets bit 31",
        "castle-master | bit won = 31; on shot: set won |",
        "total-eclipse | | or sets bit 16",
        "dark-side | | no 'tower' row",
        "driller | | no area has a 'gas' row",
        "driller | on use: win | 'on use' never runs under the driller rules",
        "driller | sectors 2; area b { gas 64 64 20; box at 0 0 0 size 127 1 127; entrance e at 9 1 9 }; on shot: goto b at e | 2 sectors must be made safe",
        "driller | probe 4 50; area b { gas 64 64 20; box at 0 0 0 size 127 1 127; entrance e at 9 1 9 }; on shot: goto b at e | its rigs take 5 energy",
        "driller | start-in-jet; area b { gas 64 64 20; box at 0 0 0 size 127 1 127; entrance e at 9 1 9 }; on shot: goto b at e | the jet cannot drill"
      })
  void knowsHowEachGameIsWon(String rules, String rest, String words) {
    Found.assertWarns(
        "flatshade 1; rules "
            + rules
            + "; area a { entrance at 5 0 5 }; "
            + (rest == null ? "" : rest),
        words == null ? null : 1,
        words);
  }

  @Test
  void aFindingHasItsAreaAndPlace() {
    Finding first = WorldCheck.of("my.world", GAME.replace("61 1 84", "61 1 84.5")).all().get(0);
    assertThat(first.message()).startsWith("my.world:8: object 'door'");
    assertThat(first.area()).isEqualTo(1);
    assertThat(first.place()).isEqualTo(new Point(64 * 64, 5 * 64, 84 * 64 + 32));
  }

  @Test
  void everyWrongRowAndEveryWrongNameInAScriptIsReportedAtOnce() {
    assertThat(
            Found.in(
                GAME.replace("// rows", "; climb high")
                    .replace("// hall", "hint \"A\" bit lamp")
                    .replace("// yard", "stars many")))
        .extracting(each -> each.substring(0, each.indexOf(':')))
        .containsExactlyInAnyOrder("error 3", "error 9", "error 14");
    assertThat(Found.in(GAME.replace("touch: win", "touch: hide lamp; set power; goto attic")))
        .hasSize(3);
  }

  @Test
  void theRealCastlesHaveNoFalseAlarm() {
    for (String file : List.of("castle-master-cpc.dsk", "castle-master-2-zx.bin")) {
      assertThat(WorldCheck.of(Worlds.open(RealFiles.bytes("data/" + file), file)).warnings())
          .allMatch(each -> each.matches(".* names (object|entrance) .*"));
    }
  }
}
