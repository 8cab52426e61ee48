package flatshade.e2e.runtimes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.web.build.wasm.Shrinker;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The games' own modules are checked by {@link SameEverywhereTest}; these are odder. */
class ShrinkerTest extends BrowserTest {
  private static final String RUN_EVERY_EXPORT =
      """
      async (base64) => {
        const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
        const { instance } = await WebAssembly.instantiate(bytes);
        return Object.values(instance.exports).map((f) => [f(0, 1), f(7, 0), f(-3, 12)].join());
      }
      """;

  @Test
  void randomFunctionsGiveTheSameResultsOnceShrunk() {
    byte[] module = RandomModule.of(1, 600);
    byte[] shrunk = Shrinker.shrink(module);
    Page page = newPage(desktop());

    List<?> expected = run(page, module);

    assertThat(expected.stream().distinct().count()).isGreaterThan(400);
    assertThat(run(page, shrunk)).isEqualTo(expected);
    assertThat(shrunk.length).isLessThan(module.length);
  }

  @Test
  void aSectionThatItDoesNotKnowIsRefused() {
    byte[] withTable = {0, 'a', 's', 'm', 1, 0, 0, 0, 4, 4, 1, 0x70, 0, 0};

    assertThatThrownBy(() -> Shrinker.shrink(withTable)).hasMessageContaining("section 4");
  }

  private static List<?> run(Page page, byte[] module) {
    return (List<?>) page.evaluate(RUN_EVERY_EXPORT, Base64.getEncoder().encodeToString(module));
  }
}
