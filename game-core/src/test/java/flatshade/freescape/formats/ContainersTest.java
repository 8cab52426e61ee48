package flatshade.freescape.formats;

import static flatshade.freescape.formats.Containers.zip;
import static flatshade.freescape.formats.Databases.hex;
import static flatshade.freescape.formats.Databases.join;
import static flatshade.freescape.formats.Databases.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.RealFiles;
import flatshade.engine.BadInput;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.LoadReport;
import flatshade.freescape.database.Worlds;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ContainersTest {
  private static final byte[] GAME = Databases.driller(Databases.ONE_BIT);

  private static World open(byte[] file) {
    return Worlds.open(file, "no-extension");
  }

  private static String platform(byte[] file) {
    return Row.all(open(file).rows(), "platform").get(0).text(0);
  }

  private static void assertRefused(byte[] file, String... words) {
    assertThatThrownBy(() -> open(file))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(words);
  }

  private static byte[] noise(int length) {
    byte[] bytes = new byte[length];
    new Random(1).nextBytes(bytes);
    return bytes;
  }

  @Test
  void everySpectrumContainerGivesTheSameWorldAsTheBareDatabase() {
    Containers.spectrum(Containers.memory(GAME))
        .forEach(
            (kind, file) -> {
              assertThat(open(file)).as(kind).isEqualTo(open(GAME));
              assertThat(open(zip(text("Read me"), file, noise(5000)))).isEqualTo(open(GAME));
            });
  }

  @Test
  void everyAmstradContainerGivesTheSameWorldAsTheBareDatabase() {
    byte[] game = Databases.driller(Databases.AMSTRAD);
    assertThat(platform(game)).isEqualTo("cpc");
    Containers.amstrad(Containers.memory(game))
        .forEach((kind, file) -> assertThat(open(file)).as(kind).isEqualTo(open(game)));
  }

  @Test
  void theRealDrillerIsTheSameInEverySpectrumContainer() {
    byte[] snapshot = RealFiles.bytes("data/driller.sna");
    World expected = open(snapshot);
    Containers.spectrum(Arrays.copyOfRange(snapshot, 27, snapshot.length))
        .forEach((kind, file) -> assertThat(open(file).equals(expected)).as(kind).isTrue());
  }

  @Test
  void aDosProgramsGraphicsCardIsToldByItsPatternsAndEgaIsPreferred() {
    byte[] hercules = Containers.dosProgram(GAME);
    byte[] cga = Containers.dosProgram(Databases.driller(Databases.TWO_BITS));
    byte[] ega = Containers.dosProgram(Databases.driller(Databases.PLANES));

    assertThat(platform(hercules)).isEqualTo("hercules");
    assertThat(platform(cga)).isEqualTo("cga");
    assertThat(platform(zip(cga, ega, hercules))).isEqualTo("ega");
  }

  @Test
  void aBetterCopyIsPreferredEvenAfterAWholeGameHasBeenFound() {
    byte[] shorter = Databases.drillerOf(20, Databases.TWO_BITS);
    byte[] fuller = Databases.drillerOf(21, Databases.TWO_BITS);
    byte[] ega = Databases.drillerOf(21, Databases.PLANES);

    assertThat(open(zip(shorter, fuller, shorter)).areas()).hasSize(21);
    assertThat(platform(zip(fuller, ega))).isEqualTo("ega");
    assertThat(open(join(shorter, noise(0x10000), fuller)).areas()).hasSize(21);
  }

  @Test
  void sixteenBitProgramsAreNarrowedAndUnscrambled() {
    byte[] wide = Databases.widened(GAME);

    assertThat(platform(Containers.amigaProgram(wide))).isEqualTo("amiga");
    assertThat(platform(Containers.stProgram(wide))).isEqualTo("st");
    assertThat(open(Containers.scrambledSt(wide))).isEqualTo(open(Containers.stProgram(wide)));
    assertThat(open(join(hex("01"), wide))).isEqualTo(open(wide));
    assertThat(open(wide).areas().get(0).items()).isEqualTo(open(GAME).areas().get(0).items());
  }

  @Test
  void castleMastersScrambledDosDataIsRead() {
    byte[] game = Databases.castleMasterForDos();

    assertThat(open(Containers.scrambledData(game))).isEqualTo(open(game));
  }

  @Test
  void aZipOpensBehindAnyProgramAndWithAnyOfItsNumbersWide() {
    byte[] z80 = Containers.spectrum(Containers.memory(GAME)).get("z80 version 3");
    for (byte[] program : List.of(new byte[0], Containers.dosProgram(noise(900)), text("#!sh\n"))) {
      assertThat(open(join(program, zip(z80)))).isEqualTo(open(GAME));
      for (int wideFields = 0; wideFields < 8; wideFields++) {
        assertThat(open(join(program, Containers.zip64(z80, wideFields)))).isEqualTo(open(GAME));
      }
    }
  }

  @Test
  void eachGameInAFileIsOfferedOnceWithItsMembersName() {
    byte[] ega = Containers.dosProgram(Databases.driller(Databases.PLANES));
    List<Found> found = Worlds.find(zip(Databases.castleMaster(), GAME, ega), "two.zip");

    assertThat(found)
        .extracting(each -> each.title() + " " + each.member() + " " + each.world().rules())
        .containsExactly("Castle Master FILE0.TXT castle-master", "Driller FILE2.TXT driller");
    assertThat(Worlds.find(join(GAME, noise(0x10000), Databases.darkSide()), "tape")).hasSize(2);
  }

  @Test
  void worldTextOpensFromAnArchiveAndItsMistakesAreTold() {
    String world = "flatshade 1\ntitle Hut\nrules driller\narea hut {\n";

    assertThat(open(Containers.gzip(text(world + "}"))).name()).isEqualTo("Hut");
    assertThat(open(zip(text("Start here"), text(world + "}"))).name()).isEqualTo("Hut");
    assertRefused(zip(text(world + "box at 1 2 }")), "FILE0.TXT:5");
  }

  @Test
  void aDatabaseCutAnywhereSaysHowManyAreasAreMissing() {
    byte[] game = Databases.drillerOf(20, Databases.ONE_BIT);
    int area = 47;
    for (int cut = 1; cut < 17 * area; cut += 13) {
      int missing = (cut + area - 1) / area;
      World world = open(Arrays.copyOf(game, game.length - cut));

      assertThat(world.areas()).hasSize(20 - missing);
      assertThat(new LoadReport(world).faults())
          .singleElement()
          .asString()
          .startsWith(missing + " of its 20 areas");
    }
    assertThat(new LoadReport(open(game)).faults()).isEmpty();
    game[3] = 20;
    assertRefused(Arrays.copyOf(game, game.length - 9 * area), "9 of its 20 areas are missing");
  }

  @Test
  void theRealGamesLackNothingAndAReportQuotesNoneOfThem() {
    for (String name : List.of("driller.sna", "castle-master-cpc.dsk", "castle-master-2-zx.bin")) {
      List<Found> found = Worlds.find(RealFiles.bytes("data/" + name), name);
      World world = found.get(0).world();
      LoadReport report = new LoadReport(world);

      assertThat(found).hasSize(1);
      assertThat(report.faults()).isEmpty();
      assertThat(report.lines().toString()).doesNotContain(world.areas().get(0).name());
    }
  }

  @Test
  void gzipIsCheckedAndLimited() {
    byte[] whole = Containers.gzip(GAME);
    byte[] damaged = whole.clone();
    damaged[whole.length - 6] ^= 1;

    assertRefused(damaged, "gzip file is cut short or damaged");
    assertRefused(zip(Arrays.copyOf(whole, 40)), "FILE0.TXT", "cut short");
    assertRefused(Containers.gzip(noise(49_179)), "ZX Spectrum snapshot");
    assertRefused(Containers.gzip(new byte[65 << 20]), "inflates to more than 64 MB");
  }

  @Test
  void zipsNestTwoDeepAndNoDeeper() {
    assertThat(open(zip(zip(GAME)))).isEqualTo(open(GAME));
    assertRefused(zip(zip(zip(GAME))), "nested more than two deep");
  }

  @Test
  void sizesAreLimitedBeforeAnyWorkIsDone() {
    byte[] liar = zip(GAME);
    int entry = lastDirectoryEntry(liar);
    Databases.put(liar, entry + 24, hex("01000004"));

    assertRefused(new byte[(32 << 20) + 1], "larger than 32 MB");
    assertRefused(liar, "inflates to more than 64 MB");
  }

  @Test
  void paddingThatLooksLikeAHeaderEverywhereDoesNotHideAGame() {
    byte[] padding = new byte[1 << 20];
    Arrays.fill(padding, (byte) 2);
    assertThat(open(join(padding, GAME))).isEqualTo(open(GAME));
  }

  @Test
  void aDamagedOrLockedMemberIsPassedOverAndNamedIfNothingElseServes() {
    byte[] locked = zip(GAME);
    locked[lastDirectoryEntry(locked) + 8] |= 1;
    byte[] damaged = zip(GAME);
    damaged[lastDirectoryEntry(damaged) + 16] ^= 1;
    byte[] partly = zip(GAME, noise(100));
    partly[lastDirectoryEntry(partly) + 16] ^= 1;

    assertRefused(locked, "password");
    assertRefused(damaged, "damaged");
    assertRefused(Arrays.copyOf(zip(GAME), 200), "cut short");
    assertThat(open(partly)).isEqualTo(open(GAME));
  }

  private static int lastDirectoryEntry(byte[] zip) {
    int at = zip.length - 4;
    while (!Arrays.equals(zip, at, at + 4, text("PK\1\2"), 0, 4)) {
      at--;
    }
    return at;
  }

  @Test
  void aFileWithNoGameIsToldWhatItSeemsToBeAndWhatToTry() {
    byte[] packed = Containers.dosProgram(noise(40_000));
    Databases.put(packed, 0x1C, text("LZ91"));

    assertRefused(new byte[0], "empty");
    assertRefused(join(hex("89"), text("PNG\r\n"), noise(900)), "PNG picture", "Try a snapshot");
    assertRefused(join(text("Rar!"), noise(900)), "RAR archive", "Unpack it");
    assertRefused(packed, "DOS program", "it is packed", "snapshot");
    assertRefused(noise(49_179), "ZX Spectrum snapshot", "once the game is running");
    assertRefused(Containers.amigaProgram(noise(9000)), "Amiga", "encrypted", "snapshot");
    assertRefused(zip(text("Read me")), "zip with no Freescape game");
    assertRefused(zip(packed), "DOS program", "packed");
    assertRefused(
        zip(join(hex("89"), text("PNG")), join(text("DOS\0"), noise(900)), text("Read me")),
        "FILE1.TXT",
        "an Amiga disc");
    assertRefused(noise(1 << 20), "packed or encrypted", "snapshot");
  }
}
