package flatshade.engine.world.text;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.Area;
import flatshade.engine.world.World;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
  private static final String TEXT =
      """
      # A comment
      flatshade 1
      rules driller
      area café "Crème brûlée" {
        box tür at -1 0 0 size 1 1 1 colour #ff8800 { // another
          on shot: hide tür; print "Ça va"
        }
      }
      """;
  private static final World EXPECTED = WorldText.parse("w", TEXT);

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
  void anyEncodingAndLineEndingGivesTheSameWorld(String name) {
    Charset charset = Charset.forName(name);
    for (String mark : name.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
      for (String lineEnd : List.of("\n", "\r\n", "\r")) {
        byte[] bytes = (mark + TEXT.replace("\n", lineEnd)).getBytes(charset);
        assertThat(WorldText.isWorldText(bytes)).isTrue();
        assertThat(WorldText.parse("w", bytes)).isEqualTo(EXPECTED);
      }
    }
  }

  @Test
  void tabsCapitalsAndTypographyChangeNothing() {
    String typed =
        TEXT.replace("  ", "\t")
            .replace("box", "BOX")
            .replace("on shot: hide tür", "On Shot:\u00A0Hide TÜR")
            .replace("#ff8800", "\\\n  #FF8800")
            .replace("-1", "−1")
            .replace(" size", " \\\n Size")
            .replace("\"Ça va\"", "“Ça va”")
            .replace("brûlée\" {", "brûlée”\n{");
    assertThat(WorldText.parse("w", typed)).isEqualTo(EXPECTED);
  }

  @Test
  void namesMayBeInAnyScript() {
    String text = TEXT.replace("box tür", "box Дверь-門🚪").replace("hide tür", "hide дверь-門🚪");
    Area area = WorldText.parse("w", text.getBytes(StandardCharsets.UTF_8)).areas().get(0);
    assertThat(area.name()).isEqualTo("Crème brûlée");
    assertThat(area.items().get(0).label().name()).isEqualTo("Дверь-門🚪");
    assertThat(Texts.listing(area.items().get(0).script())).startsWith("INVIS 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"flatshde 1", "// A world\ncolour rust #d53", "rules driller"})
  void textWithAWrongFirstLineIsStillKnown(String text) {
    assertThat(WorldText.isWorldText(text.getBytes(StandardCharsets.UTF_8))).isTrue();
  }

  @Test
  void otherFilesAreNotTakenForWorldText() {
    assertThat(WorldText.isWorldText(new byte[0])).isFalse();
    assertThat(WorldText.isWorldText(new byte[] {'\\', 1, 2, (byte) 0xFF})).isFalse();
    assertThat(WorldText.isWorldText("flatshade-replay 1".getBytes(StandardCharsets.UTF_8)))
        .isFalse();
  }
}
