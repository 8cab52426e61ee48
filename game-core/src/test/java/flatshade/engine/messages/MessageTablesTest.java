package flatshade.engine.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the code and the tables together. An id in code may end in a dot, to be completed. */
class MessageTablesTest {
  private static final Pattern ID =
      Pattern.compile(
          "\"((?:online|engine|net|shell|stackmates|freescape)\\.[a-z-]+\\.[a-z0-9.-]*)\"");

  private final Set<String> asked = new TreeSet<>();
  private final List<String> rows = new ArrayList<>();

  MessageTablesTest() throws IOException {
    for (Path source : files(".java", "src/main/java", "../web/src/main/java")) {
      ID.matcher(Files.readString(source)).results().forEach(found -> asked.add(found.group(1)));
    }
    for (Path table : files(".messages", "src/main/resources")) {
      if (table.getParent().endsWith("languages")) {
        continue;
      }
      Files.readAllLines(table).stream()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .forEach(line -> rows.add(line.substring(0, line.indexOf(' '))));
    }
  }

  @Test
  void everyIdInTheCodeHasARow() {
    assertThat(asked).filteredOn(id -> rows.stream().noneMatch(row -> answers(row, id))).isEmpty();
  }

  @Test
  void everyRowIsUsed() {
    assertThat(rows).filteredOn(row -> asked.stream().noneMatch(id -> answers(row, id))).isEmpty();
  }

  @Test
  void everyRowStandsOnceInItsOwnTableAndCanBeFilled() {
    Object[] arguments = Collections.nCopies(10, 2).toArray();

    assertThat(rows)
        .doesNotHaveDuplicates()
        .allSatisfy(id -> assertThat(Messages.ENGLISH.text(id, arguments)).doesNotContain("{"));
  }

  private static boolean answers(String row, String id) {
    return id.endsWith(".") ? row.startsWith(id) : row.equals(id);
  }

  private static List<Path> files(String ending, String... folders) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : folders) {
      try (Stream<Path> found = Files.walk(Path.of(folder))) {
        found.filter(file -> file.toString().endsWith(ending)).forEach(files::add);
      }
    }
    return files;
  }
}
