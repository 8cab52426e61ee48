package flatshade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The lines within Freescape that the compiler cannot hold. */
class FreescapeArchitectureTest {
  private static final String ROOT = "flatshade.freescape";
  private static final JavaClasses FREESCAPE =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("test-classes"))
          .importPackages(ROOT);

  @Test
  void theCoreKnowsNoTitleStyleOrFormat() {
    forbid(".core..", "", ".games..", ".styles..", ".formats..");
  }

  @Test
  void theFormatsKnowNoTitleAndNoRules() {
    forbid(".formats..", "", ".games..", ".styles..", ".core..");
  }

  @Test
  void theStylesKnowNoTitleAndNoFormat() {
    forbid(".styles..", "", ".games..", ".formats..");
  }

  @Test
  void theTitlesDoNotKnowEachOther() {
    slices().matching(ROOT + ".games.(*)..").should().notDependOnEachOther().check(FREESCAPE);
  }

  @Test
  void theCoreHasNoWordOfOneTitle() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/flatshade/freescape/core"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file))
            .as(file.toString())
            .doesNotContainPattern("(?i)\\b(drill\\w*|rigs?|spirits?|towers?|eclipse)\\b");
      }
    }
  }

  private static void forbid(String from, String... others) {
    noClasses()
        .that()
        .resideInAPackage(ROOT + from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(Stream.of(others).map(other -> ROOT + other).toArray(String[]::new))
        .check(FREESCAPE);
  }
}
