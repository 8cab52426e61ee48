package flatshade.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaManualTest {
  @Test
  void theManualsArenaMissionAndBossPassTheCheck(@TempDir Path folder) throws IOException {
    String manual =
        Files.readString(Path.of("../docs/arenas.md"))
            + Files.readString(Path.of("../docs/campaign.md"));
    List<String> examples =
        Pattern.compile("```\\R(flatshade 1.*?)```", Pattern.DOTALL)
            .matcher(manual)
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(examples).hasSize(3);
    for (String example : examples) {
      Path file = Files.writeString(folder.resolve("example.world"), example);
      assertThat(Jar.run("check", file).out()).isEqualToIgnoringNewLines("0 errors, 0 warnings.");
    }
  }
}
