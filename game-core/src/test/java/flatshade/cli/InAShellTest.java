package flatshade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: full disks, closed pipes and locales. */
@EnabledOnOs(OS.LINUX)
class InAShellTest {
  private static final String JAR =
      """
      flatshade() { "$JAVA" -XX:-UsePerfData -XX:TieredStopAtLevel=1 $OPTIONS flatshade.cli.Main "$@"; }
      """;

  @TempDir Path folder;

  @Test
  void outputThatIsLostIsAFailure() throws IOException, InterruptedException {
    assertThat(shell("LC_ALL=C flatshade decompile borehole > /dev/full; echo exit $?"))
        .isEqualTo("Cannot write the output: No space left on device.\nexit 1\n");
  }

  @Test
  void aReaderMayStopEarly() throws IOException, InterruptedException {
    assertThat(shell("{ LC_ALL=C flatshade decompile borehole; echo exit $? >&2; } | true"))
        .isEqualTo("exit 0\n");
  }

  @Test
  void anExportThatFailsHalfWayLeavesTheOldFileWhole() throws IOException, InterruptedException {
    Path model = Files.writeString(folder.resolve("a.glb"), "the old model");
    assertThat(shell("ulimit -f 8; flatshade export borehole a.glb; echo exit $?"))
        .startsWith("Cannot write a.glb")
        .endsWith("exit 1\n");
    assertThat(model).hasContent("the old model");
    assertThat(folder.toFile().list()).containsExactly("a.glb");
  }

  @Test
  void aNameThatTheLocaleCannotSpellGetsAdviceThatWorks() throws IOException, InterruptedException {
    String output =
        shell(
            """
            name=$(printf 'caf\\303\\251'); mkdir $name; export LC_ALL=C
            flatshade match --teams easy,easy --arena $name/a.world
            (cd $name; flatshade view borehole a.png)
            LC_ALL=C.UTF-8 flatshade view borehole $name/a.png
            rm -r $name
            """);
    assertThat(output.lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("Cannot open caf").contains("LC_ALL=C.UTF-8"),
            line -> assertThat(line).contains("/caf", "LC_ALL=C.UTF-8"),
            line -> assertThat(line).startsWith("Wrote café/a.png"));
  }

  @Test
  void digitsAreTheSameInAnArabicLocale() throws IOException, InterruptedException {
    assertThat(shell("OPTIONS='-Duser.language=ar -Duser.country=EG' flatshade inspect borehole"))
        .containsPattern("Starts in area [0-9]+ ")
        .doesNotContainPattern("\\p{InArabic}");
  }

  private String shell(String script) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", JAR + script)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    builder.environment().keySet().retainAll(Set.of("PATH"));
    builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    builder.environment().put("CLASSPATH", classPath());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output;
  }

  private static String classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }
}
