package flatshade.freescape.formats.media;

import java.util.function.Consumer;

/** Executables and their data files, two of which were lightly scrambled. */
final class Programs {
  private static final int ST_SCRAMBLE_START = 0x118;
  private static final int LARGEST_ST_PROGRAM = 1 << 20;
  private static final int LARGEST_DATA_FILE = 1 << 16;

  private Programs() {}

  /** Driller's retail release for the ST has a running key taken from each 32-bit value. */
  static void unscrambleSt(Image file, Consumer<Image> out) {
    if (file.size() > LARGEST_ST_PROGRAM) {
      return;
    }
    byte[] plain = file.slice(0, file.size());
    int key = 0xB9F11BCE;
    for (int at = ST_SCRAMBLE_START; at + 4 <= plain.length; at += 4) {
      int value = file.at(at) << 24 | file.at(at + 1) << 16 | file.at(at + 2) << 8;
      value = (value | file.at(at + 3)) + key;
      for (int i = 0; i < 4; i++) {
        plain[at + i] = (byte) (value >> (24 - 8 * i));
      }
      key += 0x51684624;
    }
    out.accept(new Image(plain, Machine.ST));
  }

  /** Castle Master's DOS data files have each byte after the second mixed with its offset. */
  static void unscrambleData(Image file, Consumer<Image> out) {
    if (file.size() > LARGEST_DATA_FILE) {
      return;
    }
    byte[] plain = file.slice(0, file.size());
    for (int at = 2; at < plain.length; at++) {
      plain[at] = (byte) (plain[at] ^ (24 + at));
    }
    out.accept(new Image(plain, Machine.DOS));
  }
}
