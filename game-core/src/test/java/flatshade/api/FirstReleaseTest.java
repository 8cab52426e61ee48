package flatshade.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstReleaseTest {
  /** What the program printed when it was run on the first release. */
  private static final List<String> PRINTED =
      List.of(
          "TEAMMATE 34 1",
          "LIGHT 1",
          "THROWN 3",
          "TEAMMATE 17",
          "HEAVY 15",
          "SPECIALIST 51",
          "VEHICLE 255",
          "[1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]",
          "floating",
          "refused true",
          "harbour null",
          "won hard",
          "60 1 false false",
          "50 1 false false",
          "50 1 false false",
          "1 1 false false");

  @Test
  void aProgramWrittenForItCompilesAndPrintsTheSame(@TempDir Path folder) throws Exception {
    try (InputStream source = FirstReleaseTest.class.getResourceAsStream("FirstRelease.java.txt")) {
      Files.copy(source, folder.resolve("FirstRelease.java"));
    }
    URL[] classes = {Programs.compile(folder, folder).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
      Object program = loader.loadClass("FirstRelease").getConstructor().newInstance();
      assertThat(((Supplier<?>) program).get()).isEqualTo(PRINTED);
    }
  }
}
