package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.script.Opcode;
import flatshade.engine.world.text.WorldText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the text that the manual shows to world builders. */
class WorldDocsTest {
  @TempDir Path folder;

  private static List<String> blocks(String page, String label) throws IOException {
    String text = Files.readString(Path.of("..", "docs", page)).replace("\r", "");
    List<String> blocks =
        Pattern.compile("```" + label + "\n(.*?)```", Pattern.DOTALL)
            .matcher(text)
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(blocks).isNotEmpty();
    return blocks;
  }

  private static String finishedWorld() throws IOException {
    return blocks("building-worlds.md", "world").get(1);
  }

  private Path save(String text) throws IOException {
    return Files.writeString(folder.resolve("outpost.world"), text);
  }

  @Test
  void theTutorialsWorldsPassTheCheck() throws IOException {
    for (String text : blocks("building-worlds.md", "world")) {
      assertThat(Jar.run("check", save(text)).out()).startsWith("0 errors, 0 warnings");
    }
  }

  @Test
  void theFinishedWorldHoldsEveryStep() throws IOException {
    for (String part : blocks("building-worlds.md", "part")) {
      assertThat(finishedWorld()).contains(part);
    }
  }

  @Test
  void theTutorialsMovesWinButNotWithoutTheSwitch() throws IOException {
    String command = blocks("building-worlds.md", "moves").get(0).strip();
    String moves = command.substring(command.indexOf(".world ") + ".world ".length());
    assertThat(play(moves).out()).contains("\"area\":2").contains("\"won\"");
    assertThat(play(moves.replaceFirst("fire ", "")).out()).doesNotContain("\"area\":2", "\"won\"");
  }

  private Jar play(String moves) throws IOException {
    return Jar.run(
        Stream.concat(Stream.of("play", save(finishedWorld())), Stream.of(moves.split(" ", -1)))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"world-format.md", "fcl.md"})
  void theReferencesExamplesLoad(String page) throws IOException {
    for (String text : blocks(page, "world")) {
      String header = text.startsWith("flatshade") ? "" : "flatshade 1; rules driller\n";
      assertThat(WorldText.parse(page, header + text).areas().get(0).items()).isNotEmpty();
    }
  }

  @Test
  void theScriptReferenceNamesEveryOpcode() throws IOException {
    assertThat(Files.readString(Path.of("..", "docs", "fcl.md")))
        .contains(Stream.of(Opcode.values()).map(Opcode::name).toList());
  }
}
