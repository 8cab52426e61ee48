package flatshade.e2e.bench;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.web.build.Binaryen;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * What it costs to go back and play again. The page has no way to ask for that, so the rules are
 * compiled once more, with the site's settings and {@link RollbackRounds} as their entry point.
 */
final class RollbackBench extends BrowserTest {
  private static final Path FOLDER = Path.of("target", "rollback");
  private static final String WASM_RUNTIME =
      "/org/teavm/backend/wasm/wasm-gc-module-runtime.min.js";
  private static final List<Integer> TEAM_SIZES = List.of(4, 10);

  private static final String ROUNDS =
      """
      async ([runtime, teamSize]) => {
        const rules = runtime === "js"
          ? await import("./rounds.js")
          : (await (await import("./runtime.js")).load("./rounds.wasm")).exports;
        const taken = { restore: [], play: [], snapshot: [], all: [], bytes: [] };
        for (let seed = 0; seed <= 3; seed++) {
          rules.start(seed, teamSize);
          rules.agree(1200);
          for (let round = 0; round < 400 && rules.agree(4); round++) {
            const start = performance.now();
            rules.restore();
            const restored = performance.now();
            rules.play(8);
            const played = performance.now();
            const bytes = rules.snapshot();
            const end = performance.now();
            if (seed === 0) continue; // The first match warms the compiler up.
            taken.restore.push(restored - start);
            taken.play.push(played - restored);
            taken.snapshot.push(end - played);
            taken.all.push(end - start);
            taken.bytes.push(bytes);
          }
        }
        return taken;
      }""";

  static void run() {
    RollbackBench bench = new RollbackBench();
    try (InputStream runtime = RollbackBench.class.getResourceAsStream(WASM_RUNTIME)) {
      bench
          .site
          .add("runtime.js", runtime.readAllBytes())
          .add(
              "rounds.wasm",
              new Binaryen(Path.of("..")).shrink(compile(TeaVMTargetType.WEBASSEMBLY_GC, "wasm")))
          .add("rounds.js", Files.readAllBytes(compile(TeaVMTargetType.JAVASCRIPT, "js")))
          .add("rounds.html", "<!doctype html>")
          // An isolated page's clock is good to 5 microseconds, and not just to 100.
          .header("Cross-Origin-Opener-Policy", "same-origin")
          .header("Cross-Origin-Embedder-Policy", "require-corp");
      for (int teamSize : TEAM_SIZES) {
        bench.measure("wasm", teamSize);
        bench.measure("js", teamSize);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (TeaVMToolException e) {
      throw new IllegalStateException(e);
    } finally {
      bench.site.close();
    }
  }

  private static Path compile(TeaVMTargetType target, String extension) throws TeaVMToolException {
    TeaVMTool compiler = new TeaVMTool();
    compiler.setMainClass(RollbackRounds.class.getName());
    compiler.setTargetType(target);
    compiler.setTargetDirectory(FOLDER.toFile());
    compiler.setTargetFileName("rounds." + extension);
    compiler.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    compiler.setJsModuleType(JSModuleType.ES2015);
    compiler.setStrict(target == TeaVMTargetType.JAVASCRIPT);
    compiler.setObfuscated(true);
    compiler.getTransformers().add("flatshade.web.build.ResourcePatch");
    compiler.generate();
    if (!compiler.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new IllegalStateException(
          compiler.getProblemProvider().getSevereProblems().get(0).getText());
    }
    return FOLDER.resolve("rounds." + extension);
  }

  private void measure(String runtime, int teamSize) {
    Page page = newPage(desktop());
    page.navigate(site.url("rounds.html"));
    Map<?, ?> taken = (Map<?, ?>) page.evaluate(ROUNDS, List.of(runtime, teamSize));
    page.context().close();
    String what = "Four teams of %d, %s: ".formatted(teamSize, runtime);
    Bench.print(
        what + "snapshot",
        "median %.1f kB, largest %.1f kB"
            .formatted(at(taken, "bytes", 0.5) / 1000, at(taken, "bytes", 1) / 1000));
    Bench.print(
        what + "restore, 8 ticks, snapshot",
        "median %.2f ms (%.2f + %.2f + %.2f), 90th percentile %.2f ms, 99th %.2f ms"
            .formatted(
                at(taken, "all", 0.5),
                at(taken, "restore", 0.5),
                at(taken, "play", 0.5),
                at(taken, "snapshot", 0.5),
                at(taken, "all", 0.9),
                at(taken, "all", 0.99)));
  }

  private static double at(Map<?, ?> taken, String name, double share) {
    return Bench.percentile(
        ((List<?>) taken.get(name)).stream().map(each -> ((Number) each).doubleValue()).toList(),
        share);
  }
}
