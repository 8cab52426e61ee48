package flatshade.api;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's table of the public API is enough to write these tests and the example. */
class ManualTest {
  private static final Path MANUAL = Path.of("../docs/library.md");

  /** Each row names a class with its package, and then any others of that package. */
  private static List<String> publicClasses() throws IOException {
    String manual = Files.readString(MANUAL);
    List<String> classes = new ArrayList<>();
    for (String cell :
        all("(?m)^\\| (`.*?) \\|", manual.substring(manual.indexOf("## The public API")))) {
      List<String> names = all("`(.*?)`", cell);
      String prefix = "flatshade." + names.get(0).replaceAll("\\w+$", "");
      names.forEach(name -> classes.add(prefix + name.replaceAll(".*\\.", "")));
    }
    return classes;
  }

  @Test
  void theseTestsAndTheExampleImportOnlyWhatItNames() throws IOException {
    List<String> imported = new ArrayList<>();
    for (Path folder : List.of(Programs.EXAMPLE, Path.of("src/test/java/flatshade/api"))) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          imported.addAll(
              all("(?m)^import (flatshade\\.(?!cli\\.Jar).*);", Files.readString(file)));
        }
      }
    }
    assertThat(imported).isNotEmpty().isSubsetOf(publicClasses());
  }

  @Test
  void everyClassThatItNamesIsPublic() throws Exception {
    for (String name : publicClasses()) {
      assertThat(Class.forName(name)).isPublic();
    }
  }

  @Test
  void itsScenarioIsTheOneThatTheExampleRuns() throws IOException {
    String shown =
        all("(?s)```java\\s+(@Test\\s+void twoUpright.*?)```", Files.readString(MANUAL)).get(0);
    assertThat(Files.readString(Programs.EXAMPLE.resolve("test/java/example/StackerTest.java")))
        .containsIgnoringWhitespaces(shown);
  }

  @Test
  void theJarsPageNamesEveryOptionAndFieldOfMatch() throws IOException {
    String page = Files.readString(MANUAL.resolveSibling("jar.md"));
    List<String> options = all("(--[a-z-]+)", Jar.run("match", "--help").out());
    Jar match = Jar.run("match", "--teams=idle,idle", "--seconds=10", "--json");
    assertThat(options).contains("--bot");
    assertThat(page)
        .contains(options.stream().filter(option -> !option.equals("--version")).toList())
        .contains(
            match.json().getAsJsonObject().keySet().stream().map(key -> "`" + key + "`").toList());
  }

  private static List<String> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(ManualTest::first).toList();
  }

  private static String first(MatchResult match) {
    return match.group(1);
  }
}
