package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class OutputFilesTest {
  static final String[] WRITERS = {
    "view borehole", "export borehole", "match --teams idle,idle --seconds 10 --record"
  };

  private static final String WORLD = Jar.run("decompile", "borehole").out();

  @TempDir Path folder;

  @ParameterizedTest
  @FieldSource("WRITERS")
  void aFileOfAnotherKindIsLeftAsItIs(String writer) throws IOException {
    Path world = Files.writeString(folder.resolve("a.world"), WORLD);
    Jar result = write(writer, world);
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.err()).contains("a.world", "left as it is").hasLineCount(1);
    assertThat(Files.readString(world)).isEqualTo(WORLD);
  }

  @ParameterizedTest
  @FieldSource("WRITERS")
  void anEmptyFileOrAnEarlierOutputIsReplacedWhateverItsName(String writer) throws IOException {
    Path file = Files.createFile(folder.resolve("out.tmp"));
    assertThat(write(writer, file).err()).isEmpty();
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, 30));
    assertThat(write(writer, file).err()).isEmpty();
    assertThat(file).hasBinaryContent(whole);
    assertThat(folder.toFile().list()).containsExactly("out.tmp");
  }

  @ParameterizedTest
  @CsvSource({"view, a.world", "view, a.png", "export, a.glb"})
  void theInputIsNeverWrittenOver(String command, String name) throws IOException {
    Path world = Files.writeString(folder.resolve(name), WORLD);
    assertThat(Jar.run(command, world, folder.resolve(".").resolve(name)).err())
        .contains("also the input");
    assertThat(Files.readString(world)).isEqualTo(WORLD);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsLinksAndPermissions() throws IOException {
    Path file = Files.createFile(folder.resolve("a.png"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.png"), file);
    assertThat(write("view borehole", link).exit()).isZero();
    assertThat(link).isSymbolicLink();
    assertThat(file).isNotEmptyFile();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  private static Jar write(String writer, Path file) {
    return Jar.run(Stream.concat(Stream.of(writer.split(" ")), Stream.of(file)).toArray());
  }
}
