package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.cli.io.WorldArgument;
import flatshade.engine.world.text.WorldText;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecompileCommandTest {
  private static void assertReloadsEqual(String world) {
    Jar jar = Jar.run("decompile", world);
    assertThat(jar.err()).isEmpty();
    assertThat(WorldText.parse("w", jar.out().getBytes(StandardCharsets.UTF_8)))
        .isEqualTo(WorldArgument.open(world, warning -> {}));
  }

  @ParameterizedTest
  @ValueSource(strings = {"data/driller.sna", "data/castle-master-cpc.dsk"})
  void aRealGameBecomesTextThatLoadsToAnEqualWorld(String file) {
    assertReloadsEqual(RealFiles.path(file).toString());
  }

  @ParameterizedTest
  @MethodSource("flatshade.cli.CheckCommandTest#bundled")
  void soDoesEveryBundledWorld(String name) {
    assertReloadsEqual(name);
  }
}
