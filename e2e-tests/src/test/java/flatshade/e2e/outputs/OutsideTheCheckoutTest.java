package flatshade.e2e.outputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The three outputs work when copied to an empty folder. */
class OutsideTheCheckoutTest extends BrowserTest {
  private static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  @TempDir Path folder;

  @Test
  void theJarServesTheZipAndFollowsAFileThatIsBeingEdited()
      throws IOException, InterruptedException {
    Files.copy(PROJECT.resolve("game-core/target/flatshade.jar"), folder.resolve("flatshade.jar"));
    Files.copy(PROJECT.resolve("web/target/flatshade-web.zip"), folder.resolve("site.zip"));
    Path world = Files.writeString(folder.resolve("my yard.world"), Yard.TEXT);
    Process server =
        start(
            JAVA,
            "-jar",
            "flatshade.jar",
            "serve",
            "site.zip",
            "--port",
            "0",
            "--watch",
            "my yard.world");
    try (BufferedReader output = server.inputReader(StandardCharsets.UTF_8)) {
      Page page = newPage(desktop());
      page.navigate(find("(http\\S+)", output.readLine()));
      GamePage game = new GamePage(page).ready();
      YardTest.walk(game);
      double place = game.ticks(25).number("s.player.z");

      Files.writeString(world, Yard.TEXT.replace("box post", "bxo post"));
      assertThat(game.notice()).contains("my yard.world", "7");
      game.ticks(2);

      Files.writeString(world, Yard.TEXT.replace("\"Yard\"", "\"Court\""));
      assertThat(game.until("s.world === 'Court'").number("s.player.z"))
          .isCloseTo(place, within(1.0));
      assertThat(game.find(".notice").textContent()).isEmpty();
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  @Test
  void theManualsMavenProjectTestsARecipeAndPlaysAMatch() throws IOException, InterruptedException {
    String manual = Files.readString(PROJECT.resolve("docs/library.md"));
    Files.writeString(folder.resolve("pom.xml"), find("```xml\n(.*?)```", manual));
    Files.writeString(
        Files.createDirectories(folder.resolve("src/main/java")).resolve("Demo.java"),
        find("```java\n(.*?)```", manual));

    assertThat(
            maven(
                "org.apache.maven.plugins:maven-compiler-plugin:3.14.0:compile",
                "org.codehaus.mojo:exec-maven-plugin:3.6.4:java",
                "-Dexec.mainClass=Demo"))
        .contains("TEAMMATE")
        .containsPattern("\\w+ won after \\d+ seconds");
  }

  @Test
  void theExampleProjectPassesItsTestsAndPlaysItsTournament()
      throws IOException, InterruptedException {
    Path example = PROJECT.resolve("docs/examples/java");
    Files.copy(example.resolve("pom.xml"), folder.resolve("pom.xml"));
    try (Stream<Path> files = Files.walk(example.resolve("src"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(example.relativize(file)));
      }
    }

    assertThat(maven("test", "exec:java")).containsPattern("stacker won \\d of 2");
    assertThat(folder.resolve("target/surefire-reports/example.StackerTest.txt"))
        .content()
        .contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");
  }

  @Test
  void theLibraryComesWithItsSourcesAndJavadoc() throws IOException {
    String stem = "game-core/target/game-core-" + version();
    try (ZipFile sources = new ZipFile(PROJECT.resolve(stem + "-sources.jar").toFile());
        ZipFile javadoc = new ZipFile(PROJECT.resolve(stem + "-javadoc.jar").toFile())) {
      assertThat(sources.getEntry("flatshade/stackmates/Scenario.java")).isNotNull();
      assertThat(javadoc.getEntry("flatshade/stackmates/Scenario.html")).isNotNull();
    }
  }

  /** Installs the library in a repository of the test's own, and gives what Maven then prints. */
  private String maven(String... goals) throws IOException, InterruptedException {
    String version = version();
    install("pom.xml", "flatshade", version, ".pom");
    install("game-core/pom.xml", "game-core", version, ".pom");
    install("game-core/target/game-core-" + version + ".jar", "game-core", version, ".jar");

    // The user's repository lends its plugins, and is not written to.
    String usual =
        System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository");
    Stream<String> call =
        Stream.of(
            PROJECT.resolve(File.separatorChar == '/' ? "mvnw" : "mvnw.cmd").toString(),
            "-B",
            "-q",
            "-Dmaven.repo.local=" + folder.resolve("repository"),
            "-Dmaven.repo.local.tail=" + usual);
    Process maven = start(Stream.concat(call, Stream.of(goals)).toArray(String[]::new));
    String output = new String(maven.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(maven.waitFor()).as(output).isZero();
    return output;
  }

  private static String version() throws IOException {
    return find("<version>(.*?)</version>", Files.readString(PROJECT.resolve("pom.xml")));
  }

  private void install(String file, String artifact, String version, String extension)
      throws IOException {
    Path place =
        Files.createDirectories(folder.resolve("repository/flatshade/" + artifact + "/" + version));
    Files.copy(PROJECT.resolve(file), place.resolve(artifact + "-" + version + extension));
  }

  private Process start(String... command) throws IOException {
    return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
  }

  private static String find(String pattern, String text) {
    Matcher matcher = Pattern.compile(pattern, Pattern.DOTALL).matcher(text);
    assertThat(matcher.find()).as(pattern + " in " + text).isTrue();
    return matcher.group(1);
  }
}
