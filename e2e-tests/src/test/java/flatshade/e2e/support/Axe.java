package flatshade.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Page;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs axe-core on a page. */
public final class Axe {
  private static final Path AXE = Path.of("node_modules/axe-core/axe.min.js");

  private Axe() {}

  public static void assertPassesAxe(Page page) {
    assumeTrue(Files.exists(AXE), "axe-core is installed by scripts/test");
    if (page.evaluate("window.axe?.version") == null) {
      page.addScriptTag(new Page.AddScriptTagOptions().setPath(AXE));
    }
    assertThat(
            page.evaluate(
                """
        axe.run({resultTypes: ['violations']}).then(({violations}) => violations
            .filter(({impact}) => impact === 'serious' || impact === 'critical')
            .flatMap(({id, nodes}) => nodes.map(node => id + ': ' + node.html)))"""))
        .isEqualTo(List.of());
  }
}
