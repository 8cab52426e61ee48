package flatshade.e2e.outputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import flatshade.cli.gltf.GltfExport;
import flatshade.engine.world.World;
import flatshade.freescape.database.Worlds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives exported worlds to Khronos's validator, which scripts/test installs along with Node. */
class GltfValidatorTest {
  private static final Path CORE = Path.of("..", "game-core", "src");

  @TempDir Path folder;

  @Test
  void bundledWorldsAndOneOfEveryShapeAreValid() throws Exception {
    List<byte[]> files = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(CORE)) {
      for (Path path : paths.filter(each -> each.toString().endsWith(".world")).toList()) {
        files.add(export(path));
      }
    }
    assertThat(validate(files)).hasSizeGreaterThan(3).allSatisfy(GltfValidatorTest::assertClean);
  }

  @ParameterizedTest
  @ValueSource(strings = {"driller.sna", "castle-master-cpc.dsk"})
  void realGamesAreValid(String name) throws Exception {
    Path path = Path.of("..", "..", "shared", "freescape", "data", name);
    assumeTrue(Files.exists(path), "needs the real " + name);
    assertClean(validate(List.of(export(path))).get(0));
  }

  @Test
  void theValidatorNoticesDamage() throws Exception {
    byte[] file = export(CORE.resolve("test/resources/flatshade/samples/version-1.world"));
    Arrays.fill(file, file.length - 12, file.length, (byte) 0x7F);
    assertThat(validate(List.of(file)).get(0).get("numErrors").getAsInt()).isPositive();
  }

  private static byte[] export(Path path) throws IOException {
    World world = Worlds.open(Files.readAllBytes(path), path.toString());
    return GltfExport.of(world, world.rules().equals("stackmates"));
  }

  private static void assertClean(JsonObject issues) {
    assertThat(issues.get("numErrors").getAsInt()).as(issues::toString).isZero();
    assertThat(issues.get("numWarnings").getAsInt()).as(issues::toString).isZero();
  }

  private List<JsonObject> validate(List<byte[]> files) throws Exception {
    List<String> command = new ArrayList<>(List.of("node", "validate-gltf.js"));
    for (byte[] file : files) {
      command.add(Files.write(folder.resolve(command.size() + ".glb"), file).toString());
    }
    Process node = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(node.waitFor()).as(output).isZero();
    assertThat(output).hasLineCount(files.size());
    return output.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }
}
