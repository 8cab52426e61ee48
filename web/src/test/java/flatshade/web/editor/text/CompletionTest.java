package flatshade.web.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.edit.Span;
import flatshade.engine.world.text.WorldText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
  private static final String ARENA =
      """
      flatshade 1
      rules stackmates
      arena harbour
      colour rust #aa5522
      piece tower { prop lamp at 0 0 0 }
      area top {
        marker spot quay at 1 0 1
      %s
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "box at 0 0 0 | > size",
        "box at 0 0 0 size 1 1 1 colour | > rust",
        "place | > tower",
        "box gate at 0 0 0 size 1 1 1 { on shot: hide | } > gate",
        "box at 0 0 0 size 1 1 1 { on shot: | } > toggle",
        "box at 0 0 0 size 1 1 1 { on | { stop } } > touch",
        "| > wave",
        "| > pyramid",
        "marker | > pad",
        "prop | > lamp",
        "goal | > rescue",
        "goal hold | > quay",
        "wave 2 | > rivet",
        "wave 2 rivet | > every",
        "wave 2 rivet at quay with | > sickle"
      })
  void offersWhatTheReaderOrTheGameWouldAccept(String line, String wanted) {
    assertThat(complete(line)).contains(wanted);
  }

  @ParameterizedTest
  @ValueSource(strings = {"// a |", "say \"a |\"", "box at 0 | 0", "wave 2 rivet after |"})
  void offersNothingInCommentsTextsAndNumbers(String line) {
    assertThat(complete(line)).isEmpty();
  }

  @Test
  void aLineIsColouredEvenIfItOpensABlockOrStopsInAText() {
    String line = "box at $x 1 2 colour #fff { on shot: print \"a { b\" // c";
    assertThat(Colouring.of(line))
        .extracting(run -> run.kind() + " " + line.substring(run.from(), run.to()))
        .containsExactly(
            "keyword box",
            "constant $x",
            "number 1",
            "number 2",
            "colour #fff",
            "keyword on",
            "keyword print",
            "quoted \"a { b\"",
            "comment // c");
    assertThat(Colouring.of("say \"hal")).endsWith(new Colouring.Run(4, 8, "quoted"));
  }

  private static List<String> complete(String line) {
    String text = ARENA.formatted(line);
    int caret = text.indexOf('|');
    return Completion.at(
        text.replace("|", ""), new Span(caret, caret), WorldText.parse("", ARENA.formatted("")));
  }
}
