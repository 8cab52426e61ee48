package flatshade.e2e.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The package, packed and then installed in a Vite project outside the checkout. */
class NpmPackageTest extends BrowserTest {
  private static final Path TOOLS = Path.of("node_modules").toAbsolutePath();
  private static final String VITE = TOOLS.resolve("vite/bin/vite.js").toString();

  private static final String MAIN =
      """
      import "flatshade";

      const game = document.createElement("flatshade-game");
      for (const [name, value] of new URLSearchParams(location.search)) game.setAttribute(name, value);
      game.autofocus = true;
      game.addEventListener("ready", ({ detail }) => (document.title = detail.world));
      document.body.append(game);
      """;

  @TempDir static Path project;

  @BeforeAll
  static void install() throws IOException, InterruptedException {
    Files.writeString(project.resolve("package.json"), "{\"type\": \"module\"}");
    Files.writeString(
        project.resolve("index.html"),
        "<!doctype html><body><script type=module src=main.ts></script>");
    Files.writeString(project.resolve("main.ts"), MAIN);
    String tarball =
        run("npm", "pack", "--silent", Path.of("../web/target/npm").toRealPath().toString());
    run("npm", "install", "--offline", "--no-audit", "./" + tarball.trim());
  }

  @Test
  void itsTypesKnowTheElementAndItsEvents() throws IOException, InterruptedException {
    assertThat(
            run(
                "node",
                TOOLS.resolve("typescript/bin/tsc").toString(),
                "--noEmit",
                "--strict",
                "--target",
                "es2022",
                "--module",
                "nodenext",
                "main.ts"))
        .isEmpty();
  }

  @Test
  void bothGamesPlayFromAViteBuild() throws IOException, InterruptedException {
    assumeViteRuns();
    run("node", VITE, "build", "--base", "./");
    Path built = project.resolve("dist");
    try (Stream<Path> files = Files.walk(built)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        site.add("app/" + built.relativize(file), Files.readAllBytes(file));
      }
    }

    assertPlays(site.url("app/index.html?game=stackmates&arena=floes&lang=fr"), "wasm");
    assertPlays(site.url("app/index.html?world=borehole&runtime=js"), "js");
    assertThat(site.requests()).allMatch(path -> path.startsWith("app/"));
  }

  @Test
  void aGamePlaysFromVitesOwnServer() throws IOException, InterruptedException {
    assumeViteRuns();
    Process server = start("node", VITE, "--host", "127.0.0.1", "--port", "0");
    try (BufferedReader output = server.inputReader(UTF_8)) {
      String line =
          output.lines().filter(said -> said.contains("http://")).findFirst().orElseThrow();

      assertPlays(line.substring(line.indexOf("http://")).trim() + "?game=stackmates", "wasm");
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static void assumeViteRuns() throws IOException, InterruptedException {
    Runtime.Version node =
        Runtime.Version.parse(
            run("node", "-p", "process.versions.node.replace(/(\\.0)+$/, '')").trim());
    assumeTrue(
        node.compareTo(Runtime.Version.parse("20.19")) >= 0, "Vite needs Node 20.19 or later");
  }

  private void assertPlays(String url, String runtime) {
    Page page = newPage(desktop());
    page.navigate(url);
    page.waitForFunction("document.title");
    GamePage game = new GamePage(page).ticks(5).until("s.runtime === '" + runtime + "'");

    assertThat(game.find(".hud").evaluate("hud => getComputedStyle(hud).position"))
        .isEqualTo("absolute");
    page.close();
  }

  private static String run(String... command) throws IOException, InterruptedException {
    Process process = start(command);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  private static Process start(String... command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(List.of(command)).directory(project.toFile()).redirectErrorStream(true);
    builder.environment().put("NO_COLOR", "1");
    return builder.start();
  }
}
