package flatshade.engine.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds each language's file to the English of the tables, the bundled worlds and the page. */
class LanguagesTest {
  private static final Path PAGE = Path.of("../src-main-webapp");
  private static final String LEFT_IN_ENGLISH =
      ".*/(languages/.*|templates/.*|replay\\.messages|sounds/(?!remarks).*)";

  /** Comments, and quoted text that is a shape. */
  private static final String NOT_WORDS =
      "(?m)^\\s*(//|#).*|\\bplan( +\"[^\"]*\")+|\"M[\\d.][^\"]*\"";

  private final Map<String, String> rows = new LinkedHashMap<>();
  private final Set<String> sentences = new LinkedHashSet<>();

  LanguagesTest() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      for (Path file : files.sorted().toList()) {
        read(file, file.toString().replace('\\', '/'));
      }
    }
    String page = Files.readString(PAGE.resolve("index.html")).replaceAll("\\s+", " ");
    String landing = page.substring(page.indexOf("<div id=\"landing\""));
    addSentences(">([^<]+)<", landing);
    addSentences("aria-label=\"([^\"]+)\"", landing);
    String script = Files.readString(PAGE.resolve("shell/words.js"));
    addSentences("\":\\s+[\"'](.*)[\"'],\\R", script);
    sentences.removeAll(List.of("Flatshade", "Stackmates", "Borehole"));
  }

  @Test
  void everyLanguageHasEveryRowAndSentence() {
    Languages.tables()
        .forEach(
            (code, text) -> {
              Table table = new Table(text);
              StringBuilder missing = new StringBuilder();
              rows.keySet().stream()
                  .filter(id -> !table.rows.containsKey(id))
                  .forEach(id -> missing.append("\n" + id + " " + rows.get(id)));
              sentences.stream()
                  .filter(english -> !table.sentences.containsKey(english))
                  .forEach(english -> missing.append("\n< " + english + "\n>"));
              assertThat(missing.toString()).as("missing from %s", code).isEmpty();
            });
  }

  @Test
  void noLanguageTranslatesWhatIsGoneOrChangesTheArguments() {
    assertThat(Languages.tables()).containsKeys("de", "es", "fr", "pt-BR");
    for (String text : Languages.tables().values()) {
      Table table = new Table(text);
      assertThat(table.rows.remove("language.name")).isNotBlank();
      assertThat(table.rows.keySet()).filteredOn(id -> !rows.containsKey(id)).isEmpty();
      assertThat(table.sentences.keySet()).filteredOn(each -> !sentences.contains(each)).isEmpty();
      table.rows.forEach((id, own) -> assertSameArguments(rows.getOrDefault(id, ""), own));
      table.sentences.forEach(LanguagesTest::assertSameArguments);
    }
  }

  private void read(Path file, String name) throws IOException {
    if (name.matches(LEFT_IN_ENGLISH)) {
      return;
    }
    if (name.endsWith(".messages")) {
      rows.putAll(new Table(Files.readString(file)).rows);
    } else if (name.endsWith(".world")) {
      String text = Files.readString(file).replaceAll(NOT_WORDS, "");
      boolean showsTitle = name.matches(".*/(arenas|missions)/.*");
      addSentences(
          "\"((?:[^\"\\\\\\n]|\\\\.)*+)\"",
          showsTitle ? text : text.replaceAll("(?m)^title .*", ""));
    }
  }

  private void addSentences(String pattern, String text) {
    found(pattern, text).stream()
        .map(sentence -> sentence.replace("\\\"", "\"").trim())
        .filter(sentence -> sentence.chars().anyMatch(Character::isLetter))
        .forEach(sentences::add);
  }

  private static void assertSameArguments(String english, String own) {
    assertThat(Set.copyOf(found("\\{(\\d)", own)))
        .as(own)
        .isEqualTo(Set.copyOf(found("\\{(\\d)", english)));
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(each -> each.group(1)).toList();
  }
}
