package flatshade.freescape.formats.media;

import java.util.List;
import java.util.function.Consumer;

/** Emulator snapshots: a header of registers, then the machine's memory. */
final class Snapshots {
  private static final int BANK = 0x4000;
  private static final int SPECTRUM_RAM = 3 * BANK;
  private static final int SNA_HEADER = 27;
  private static final int SNA_48K = SNA_HEADER + SPECTRUM_RAM;
  private static final int SNA_MORE_BANKS = SNA_48K + 4;
  private static final int Z80_HEADER = 30;
  private static final int Z80_RUN = 0xED;
  private static final int Z80_PLAIN_PAGE = 0xFFFF;
  private static final int Z80_PAGES = 11;
  private static final int SZX_PAGES = 8;
  private static final int CPC_HEADER = 0x100;
  private static final int CPC_RUN = 0xE5;

  private Snapshots() {}

  static boolean isSpectrumSna(Image file) {
    int more = file.size() - SNA_MORE_BANKS;
    return file.size() == SNA_48K || more == 5 * BANK || more == 6 * BANK;
  }

  /** A 128K machine may have had any bank on top, so each is offered there in turn. */
  static void spectrumSna(Image file, Consumer<Image> out) {
    for (int bank = SNA_MORE_BANKS; bank < file.size(); bank += BANK) {
      Joiner memory = new Joiner(SPECTRUM_RAM);
      memory.add(file, SNA_HEADER, 2 * BANK);
      memory.add(file, bank, BANK);
      out.accept(memory.image(Machine.ZX));
    }
  }

  /** The format has no signature, so this goes by whether the lengths add up. */
  static boolean isZ80(Image file) {
    if (file.word(6) == 0) {
      int extra = file.word(Z80_HEADER);
      return (extra == 23 || extra == 54 || extra == 55) && file.size() > Z80_HEADER + extra + 5;
    }
    if (!isCompressed(file)) {
      return file.size() == Z80_HEADER + SPECTRUM_RAM;
    }
    if (file.size() > 2 * SPECTRUM_RAM) {
      return false;
    }
    int expanded = expand(file, Z80_HEADER, file.size(), SPECTRUM_RAM + 0x100).size();
    return expanded >= SPECTRUM_RAM && expanded < SPECTRUM_RAM + 0x100;
  }

  static void z80(Image file, Consumer<Image> out) {
    if (file.word(6) != 0) {
      if (isCompressed(file)) {
        out.accept(expand(file, Z80_HEADER, file.size(), SPECTRUM_RAM));
      }
      return;
    }
    int[] pages = new int[Z80_PAGES];
    for (int block = Z80_HEADER + 2 + file.word(Z80_HEADER); block + 3 <= file.size(); ) {
      if (file.at(block + 2) < Z80_PAGES) {
        pages[file.at(block + 2)] = block;
      }
      block += 3 + (file.word(block) == Z80_PLAIN_PAGE ? BANK : file.word(block));
    }
    if (pages[3] == 0) {
      out.accept(joinPages(file, pages[8], pages[4], pages[5]));
      return;
    }
    int pagedIn = file.at(35) & 7;
    for (int i = 0; i < 8; i++) {
      out.accept(joinPages(file, pages[8], pages[5], pages[3 + (pagedIn + i) % 8]));
    }
  }

  /** A 48K machine's memory is pages 5, 2 and 0; a larger one may have had any page on top. */
  static void szx(Image file, Consumer<Image> out) {
    int[] blocks = new int[SZX_PAGES];
    int pagedIn = 0;
    for (int block = 8; block + 8 < file.size(); block += 8 + file.length(block + 4)) {
      if (file.spells(block, "RAMP") && file.at(block + 10) < SZX_PAGES) {
        blocks[file.at(block + 10)] = block;
      } else if (file.spells(block, "SPCR")) {
        pagedIn = file.at(block + 9) & 7;
      }
    }
    Image low = szxPage(file, blocks[5]);
    Image middle = szxPage(file, blocks[2]);
    for (int i = 0; i < SZX_PAGES; i++) {
      int top = (pagedIn + i) % SZX_PAGES;
      if (blocks[top] != 0 && top != 2 && top != 5) {
        Joiner memory = new Joiner(SPECTRUM_RAM);
        for (Image page : List.of(low, middle, szxPage(file, blocks[top]))) {
          memory.add(page, 0, BANK);
          memory.repeat(0, BANK - page.size());
        }
        out.accept(memory.image(Machine.ZX));
      }
    }
  }

  private static Image szxPage(Image file, int block) {
    int length = block == 0 ? 0 : file.length(block + 4) - 3;
    boolean compressed = (file.at(block + 8) & 1) != 0;
    return new Image(
        compressed
            ? file.inflate(block + 11, length, BANK, false)
            : file.slice(block + 11, Math.min(length, BANK)),
        Machine.ZX);
  }

  /** Version 3 may keep the memory in a compressed chunk; otherwise it lies plain in the file. */
  static void amstradSna(Image file, Consumer<Image> out) {
    int chunk = CPC_HEADER + file.word(0x6B) * 1024;
    while (chunk + 8 <= file.size() && !file.spells(chunk, "MEM0")) {
      chunk += 8 + file.length(chunk + 4);
    }
    if (!file.spells(chunk, "MEM0") || file.length(chunk + 4) == 4 * BANK) {
      return;
    }
    Joiner memory = new Joiner(4 * BANK);
    int end = Math.min(file.size(), chunk + 8 + file.length(chunk + 4));
    for (int at = chunk + 8; at < end && !memory.isFull(); ) {
      if (file.at(at) != CPC_RUN) {
        memory.repeat(file.at(at++), 1);
      } else if (file.at(at + 1) == 0) {
        memory.repeat(CPC_RUN, 1);
        at += 2;
      } else {
        memory.repeat(file.at(at + 2), file.at(at + 1));
        at += 3;
      }
    }
    out.accept(memory.image(Machine.CPC));
  }

  private static boolean isCompressed(Image file) {
    return file.at(12) != 0xFF && (file.at(12) & 0x20) != 0;
  }

  private static Image joinPages(Image file, int... blocks) {
    Joiner memory = new Joiner(SPECTRUM_RAM);
    for (int block : blocks) {
      int length = block == 0 ? 0 : file.word(block);
      Image page =
          length == Z80_PLAIN_PAGE
              ? new Image(file.slice(block + 3, BANK), Machine.ZX)
              : expand(file, block + 3, block + 3 + length, BANK);
      memory.add(page, 0, BANK);
      memory.repeat(0, BANK - page.size());
    }
    return memory.image(Machine.ZX);
  }

  private static Image expand(Image file, int from, int to, int capacity) {
    Joiner memory = new Joiner(capacity);
    int end = Math.min(to, file.size());
    for (int at = from; at < end && !memory.isFull(); ) {
      if (file.at(at) == Z80_RUN && file.at(at + 1) == Z80_RUN && at + 4 <= to) {
        memory.repeat(file.at(at + 3), file.at(at + 2));
        at += 4;
      } else {
        int plain = at++;
        while (at < end && file.at(at) != Z80_RUN) {
          at++;
        }
        memory.add(file, plain, at - plain);
      }
    }
    return memory.image(Machine.ZX);
  }
}
