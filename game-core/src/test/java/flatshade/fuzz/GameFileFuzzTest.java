package flatshade.fuzz;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import flatshade.RealFiles;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.Containers;
import flatshade.freescape.formats.Databases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GameFileFuzzTest {
  private static final byte[] GAME = Samples.DATABASES.get(0);
  private static final byte[] WIDE_GAME = Databases.widened(GAME);

  @TestFactory
  Stream<DynamicTest> containers() {
    byte[] memory = Containers.memory(GAME);
    Map<String, byte[]> files = new LinkedHashMap<>(Containers.spectrum(memory));
    Containers.amstrad(memory).forEach((kind, file) -> files.put("CPC " + kind, file));
    files.put("C64 snapshot", Databases.join(Databases.text("VICE Snapshot File"), GAME));
    files.put("DOS program", Containers.dosProgram(GAME));
    files.put("DOS data", Containers.scrambledData(Databases.castleMasterForDos()));
    files.put("Amiga program", Containers.amigaProgram(WIDE_GAME));
    files.put("ST program", Containers.scrambledSt(WIDE_GAME));
    files.put("zip", Containers.zip(GAME, Databases.castleMaster()));
    files.put("zip64", Containers.zip64(GAME, 3));
    files.put("self-extracting zip", Databases.join(Databases.text("MZ"), Containers.zip(GAME)));
    files.put("tar", Containers.tar(Databases.text("Read me"), GAME));
    files.put("tar of world text", Containers.tar(Databases.text(Samples.LATER_TEXT)));
    files.put("zip of a zip", Containers.zip(Containers.zip(GAME)));
    return files.entrySet().stream()
        .map(
            file ->
                dynamicTest(
                    file.getKey(),
                    () ->
                        Fuzz.run(
                            file.getKey(),
                            16.0 / files.size(),
                            file.getKey().matches(".*(gzip|48K szx).*"),
                            new ByteDamage(file.getValue())::next,
                            (bytes, rng) -> Worlds.open(bytes, "file"))));
  }

  /** The damage is done before zipping, so that the checksum lets it through. */
  @Test
  void zipMembers() {
    List<ByteDamage> members =
        Stream.of(GAME, Containers.dosProgram(GAME), Containers.zip(GAME))
            .map(ByteDamage::new)
            .toList();
    Fuzz.run(
        "zip members",
        1,
        rng -> Containers.zip(rng.pick(members).next(rng), rng.pick(members).next(rng)),
        (bytes, rng) -> Worlds.open(bytes, "file"));
  }

  @Test
  void gzippedFiles() {
    ByteDamage game = new ByteDamage(GAME);
    Fuzz.run(
        "gzipped files",
        0.5,
        rng -> Containers.gzip(game.next(rng)),
        (bytes, rng) -> Worlds.open(bytes, "file"));
  }

  @Test
  void databases() {
    List<ByteDamage> games = Samples.DATABASES.stream().map(ByteDamage::new).toList();
    Fuzz.run(
        "databases",
        16,
        rng -> rng.pick(games).next(rng),
        (bytes, rng) -> RandomPlay.of(Worlds.open(bytes, "file"), rng));
  }

  @Test
  void realGames() {
    List<byte[]> files =
        List.of(RealFiles.bytes("data/driller.sna"), RealFiles.bytes("data/castle-master-cpc.dsk"));
    Fuzz.run(
        "real games",
        0.2,
        rng -> {
          byte[] file = rng.pick(files).clone();
          for (int i = 0; i < file.length / 1000; i++) {
            file[rng.below(file.length)] = (byte) rng.nextInt();
          }
          return file;
        },
        (bytes, rng) -> RandomPlay.of(Worlds.open(bytes, "file"), rng));
  }
}
