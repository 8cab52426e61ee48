package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WorldFixtureTest {
  @Test
  void versionOneTextStillMeansWhatItMeant() throws IOException {
    World world = WorldText.parse("w", WorldTextFuzzTest.sample("version-1.world"));
    assertThat(world)
        .isEqualTo(WorldText.parse("w", WorldTextFuzzTest.sample("version-1-exact.world")));
  }
}
