package flatshade.e2e.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.OnBothRuntimes;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import flatshade.engine.math.Rng;
import flatshade.fuzz.Parameters;
import java.util.ArrayList;
import java.util.List;

/** Any parameters give a game or a message. The core's fuzzers try far more, without a page. */
class ParameterFuzzTest extends YardTest {
  private static final int ADDRESSES = 6;
  private static final List<String> PAGES_OWN =
      List.of("speed|1|1000", "menu|main", "inspect|on", "hud|off");

  @OnBothRuntimes
  void inThePage(String runtime) {
    Rng rng = new Rng(Integer.getInteger("flatshade.seed", 0) + runtime.hashCode());
    Page page = newPage(desktop().setViewportSize(160, 120));
    for (int i = 0; i < ADDRESSES; i++) {
      boolean stackmates = i % 3 == 0;
      List<String> table = new ArrayList<>(PAGES_OWN);
      table.addAll(stackmates ? Parameters.STACKMATES : Parameters.FREESCAPE);
      String query =
          (stackmates ? "game=stackmates&quality=lowest" : Yard.QUERY)
              + Parameters.random(table, rng);
      page.navigate(site.url("?runtime=" + runtime + "&" + query));
      assertThat(new GamePage(page).find(".stage:not(.loading)").textContent())
          .as(query)
          .doesNotContain("unexpected fault");
    }
  }
}
