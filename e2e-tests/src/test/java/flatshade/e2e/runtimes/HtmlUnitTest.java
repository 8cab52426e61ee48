package flatshade.e2e.runtimes;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.htmlunit.SilentCssErrorHandler;
import org.htmlunit.WebClient;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;

/** HtmlUnit is a second JavaScript engine, in a browser with no WebGL. */
class HtmlUnitTest {
  @Test
  void theCompiledCoreReachesTheJvmsHash(@TempDir Path folder)
      throws IOException, TeaVMToolException {
    TeaVMTool compiler = new TeaVMTool();
    compiler.setMainClass(CoreRun.class.getName());
    compiler.setTargetDirectory(folder.toFile());
    compiler.setTargetFileName("core.js");
    compiler.setJsModuleType(JSModuleType.UMD);
    compiler.setStrict(true);
    compiler.setObfuscated(true);
    compiler.getTransformers().add("flatshade.web.build.ResourcePatch");
    compiler.generate();
    assertThat(compiler.getProblemProvider().getSevereProblems())
        .extracting(problem -> problem.getText() + Arrays.toString(problem.getParams()))
        .isEmpty();

    try (Site site = new Site();
        WebClient browser = new WebClient()) {
      site.add("core.js", Files.readAllBytes(folder.resolve("core.js")));
      site.add(
          "core.html",
          """
          <!doctype html><script>console.info = text => document.title = text</script>
          <script src=core.js></script><script>main([])</script>""");
      HtmlPage page = browser.getPage(site.url("core.html"));

      assertThat(page.getTitleText()).isEqualTo(CoreRun.hashes());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "index.html?game=stackmates"})
  void aPageWithNoWebGlSaysWhatIsMissingAndWhatToTry(String path) throws IOException {
    try (Site site = new Site();
        WebClient browser = new WebClient()) {
      browser.setCssErrorHandler(new SilentCssErrorHandler());
      HtmlPage page = browser.getPage(site.url(path));

      assertThat(page.asNormalizedText()).contains("needs WebGL2", "Firefox, Chrome or Safari");
    }
  }
}
