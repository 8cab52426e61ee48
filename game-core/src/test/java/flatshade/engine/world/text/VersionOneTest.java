package flatshade.engine.world.text;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.Resources;
import org.junit.jupiter.api.Test;

class VersionOneTest {
  @Test
  void versionOneTextStillMeansWhatItMeant() {
    assertThat(WorldText.parse("w", Resources.text("samples/version-1.world")))
        .isEqualTo(WorldText.parse("w", Resources.text("samples/version-1-exact.world")));
  }
}
