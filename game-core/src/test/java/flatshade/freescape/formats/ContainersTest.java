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
import flatshade.freescape.database.Worlds;
import java.util.Arrays;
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
    assertRefused(noise(1 << 20), "packed or encrypted", "snapshot");
  }
}
