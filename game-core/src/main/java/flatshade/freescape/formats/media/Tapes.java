package flatshade.freescape.formats.media;

import java.util.function.Consumer;

/** Tape images: blocks of data, each wrapped in a flag byte and a checksum. */
final class Tapes {
  private static final int TZX_HEADER = 10;
  private static final int AMSTRAD_DATA_SYNC = 0x16;
  private static final int AMSTRAD_SEGMENT = 256;
  private static final int AMSTRAD_CRC = 2;

  private Tapes() {}

  /** The format has no signature, so this goes by the first block's checksum. */
  static boolean isTap(Image file) {
    int length = file.word(0);
    if (length < 3 || 2 + length > file.size() || (file.at(2) != 0 && file.at(2) != 0xFF)) {
      return false;
    }
    int sum = 0;
    for (int i = 0; i < length; i++) {
      sum ^= file.at(2 + i);
    }
    return sum == 0;
  }

  static void tap(Image file, Consumer<Image> out) {
    Joiner data = new Joiner(file.size());
    for (int block = 0; block < file.size(); block += 2 + file.word(block)) {
      if (!isSpectrumHeader(file, block + 2, file.word(block))) {
        data.add(file, block + 3, file.word(block) - 2);
      }
    }
    out.accept(data.image(Machine.ZX));
  }

  /** Spectrum and Amstrad tapes share this format, so the blocks are read both ways. */
  static void tzx(Image file, Consumer<Image> out) {
    Joiner plain = new Joiner(file.size());
    Joiner amstrad = new Joiner(file.size());
    for (int block = TZX_HEADER; block < file.size(); ) {
      int id = file.at(block);
      int body = block + 1;
      block = body + bodyLength(file, id, body);
      int data = body + dataOffset(file, id, body);
      int end = Math.min(block, file.size());
      if (data == body || data >= end) {
        continue;
      }
      if (!isSpectrumHeader(file, data, end - data)) {
        plain.add(file, data + 1, end - data - 2);
      }
      if (file.at(data) == AMSTRAD_DATA_SYNC) {
        int stride = AMSTRAD_SEGMENT + AMSTRAD_CRC;
        for (int segment = data + 1; segment + stride <= end; segment += stride) {
          amstrad.add(file, segment, AMSTRAD_SEGMENT);
        }
      }
    }
    out.accept(plain.image(Machine.UNKNOWN));
    out.accept(amstrad.image(Machine.CPC));
  }

  private static boolean isSpectrumHeader(Image file, int data, int length) {
    return length == 19 && file.at(data) == 0;
  }

  /** Where a block's data starts within its body, or 0 for a block that has none. */
  private static int dataOffset(Image file, int id, int body) {
    return switch (id) {
      case 0x10 -> 4;
      case 0x11 -> 18;
      case 0x14 -> 10;
      case 0x19 -> generalisedDataOffset(file, body);
      default -> 0;
    };
  }

  /** Its data follows a table of pilot symbols, the pilot itself, and a table of data symbols. */
  private static int generalisedDataOffset(Image file, int body) {
    int pilot = Math.min(file.length(body + 6), file.size());
    int pilotLength = pilot == 0 ? 0 : symbolTable(file, body + 10) + 3 * pilot;
    return file.length(body + 12) == 0 ? 0 : 18 + pilotLength + symbolTable(file, body + 16);
  }

  /** The length of a table, from its pulses to a symbol and its count of symbols. */
  private static int symbolTable(Image file, int sizes) {
    int symbols = file.at(sizes + 1) == 0 ? 256 : file.at(sizes + 1);
    return symbols * (1 + 2 * file.at(sizes));
  }

  private static int bodyLength(Image file, int id, int body) {
    return switch (id) {
      case 0x10 -> 4 + file.word(body + 2);
      case 0x11 -> 18 + file.threeBytes(body + 15);
      case 0x12 -> 4;
      case 0x13 -> 1 + 2 * file.at(body);
      case 0x14 -> 10 + file.threeBytes(body + 7);
      case 0x15 -> 8 + file.threeBytes(body + 5);
      case 0x20, 0x23, 0x24 -> 2;
      case 0x21, 0x30 -> 1 + file.at(body);
      case 0x22, 0x25, 0x27 -> 0;
      case 0x26 -> 2 + 2 * file.word(body);
      case 0x28, 0x32 -> 2 + file.word(body);
      case 0x31 -> 2 + file.at(body + 1);
      case 0x33 -> 1 + 3 * file.at(body);
      case 0x34 -> 8;
      case 0x40 -> 4 + file.threeBytes(body + 1);
      case 0x35 -> 20 + file.length(body + 16);
      case 0x5A -> 9;
      default -> 4 + file.length(body);
    };
  }
}
