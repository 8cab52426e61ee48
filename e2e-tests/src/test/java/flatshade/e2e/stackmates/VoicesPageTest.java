package flatshade.e2e.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import org.junit.jupiter.api.Test;

class VoicesPageTest extends BrowserTest {
  private static final String BOTS = "game=stackmates&quality=lowest&teams=hard,hard&speed=2";

  @Test
  void aRemarkIsShownOverItsSpeakerAndOnlyThisThemesTuneIsFetched() {
    GamePage game = play(BOTS + "&arena=gulch");
    game.find(".speech:not(:empty)").waitFor();
    assertThat(site.requests())
        .filteredOn(path -> path.contains("/sounds/"))
        .containsExactlyInAnyOrder(
            "content/stackmates/sounds/desert.world", "content/stackmates/sounds/remarks.world");
  }

  @Test
  void aMatchGoesOnWithoutItsTuneOrItsLines() {
    site.withhold("content/stackmates/sounds/harbour.world")
        .withhold("content/stackmates/sounds/remarks.world");
    GamePage game = play(BOTS).ticks(90);
    assertThat(site.requests()).contains("content/stackmates/sounds/remarks.world");
    assertThat(game.find(".notice:not(:empty), .failure p").count()).isZero();
  }
}
