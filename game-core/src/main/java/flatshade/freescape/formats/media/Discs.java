package flatshade.freescape.formats.media;

import java.util.function.Consumer;

/** Amstrad and Spectrum +3 disc images, plain and extended. */
final class Discs {
  private static final int HEADER = 0x100;
  private static final int TRACK_SIZES = 0x34;
  private static final int SECTOR_LIST = 0x18;
  private static final int MOST_SECTORS = (HEADER - SECTOR_LIST) / 8;
  private static final int TRACK_BYTES = 9 * 512;
  private static final int BLOCK = 1024;
  private static final int ENTRY = 32;
  private static final int ENTRIES = 64;
  private static final int BLOCKS_PER_ENTRY = 16;
  private static final int MOST_FILE_BYTES = 256 * BLOCK;

  private Discs() {}

  static void dsk(Image file, Consumer<Image> out) {
    int sides = file.at(0x31) == 2 ? 2 : 1;
    for (int side = 0; side < sides; side++) {
      Image surface = sectors(file, sides, side, sides);
      files(surface, reservedTracks(file), out);
      out.accept(surface);
    }
    if (sides == 2) {
      out.accept(sectors(file, sides, 0, 1));
    }
  }

  /** Joins the sectors of every {@code step}th track, counting from {@code first}. */
  private static Image sectors(Image file, int sides, int first, int step) {
    boolean extended = file.spells(0, "EXTENDED");
    Joiner joined = new Joiner(file.size());
    int tracks = Math.min(file.at(0x30) * sides, HEADER - TRACK_SIZES);
    int start = HEADER;
    for (int track = 0; track < tracks && start < file.size(); track++) {
      int size = extended ? 256 * file.at(TRACK_SIZES + track) : file.word(0x32);
      if (size > 0 && (step == 1 || (track & 1) == first)) {
        joinTrack(file, start, extended, joined);
      }
      start += size;
    }
    return joined.image(Machine.UNKNOWN);
  }

  /** Sectors lie interleaved around a track, and are read in the order of their ids. */
  private static void joinTrack(Image file, int track, boolean extended, Joiner joined) {
    int[] starts = new int[256];
    int[] lengths = new int[256];
    int data = track + HEADER;
    for (int sector = 0; sector < Math.min(file.at(track + 0x15), MOST_SECTORS); sector++) {
      int entry = track + SECTOR_LIST + 8 * sector;
      int stored = extended ? file.word(entry + 6) : 128 << (file.at(track + 0x14) & 7);
      starts[file.at(entry + 2)] = data;
      lengths[file.at(entry + 2)] = stored;
      data += stored;
    }
    for (int id = 0; id < starts.length; id++) {
      joined.add(file, starts[id], lengths[id]);
    }
  }

  /** The first sector's id tells the format: Amstrad data, Amstrad system, or Spectrum +3. */
  private static int reservedTracks(Image file) {
    return switch (file.at(HEADER + SECTOR_LIST + 2) & 0xC0) {
      case 0xC0 -> 0;
      case 0x40 -> 2;
      default -> 1;
    };
  }

  /** Follows the CP/M directory, since a file on a well-used disc lies in scattered blocks. */
  private static void files(Image disc, int reservedTracks, Consumer<Image> out) {
    int directory = reservedTracks * TRACK_BYTES;
    for (int i = 0; i < ENTRIES; i++) {
      int first = directory + i * ENTRY;
      if (disc.at(first) > 15 || disc.at(first + 12) != 0 || disc.at(first + 16) == 0) {
        continue;
      }
      Joiner contents = new Joiner(Math.min(disc.size(), MOST_FILE_BYTES));
      int entry = first;
      for (int extent = 1; entry >= 0; extent++) {
        for (int slot = 0; slot < BLOCKS_PER_ENTRY && disc.at(entry + 16 + slot) != 0; slot++) {
          contents.add(disc, directory + BLOCK * disc.at(entry + 16 + slot), BLOCK);
        }
        entry = findExtent(disc, directory, first, extent);
      }
      out.accept(contents.image(Machine.UNKNOWN));
    }
  }

  private static int findExtent(Image disc, int directory, int first, int extent) {
    for (int entry = directory; entry < directory + ENTRIES * ENTRY; entry += ENTRY) {
      boolean matches = disc.at(entry + 12) == extent;
      // The owner and the name; the top bits are attributes.
      for (int i = 0; i < 12 && matches; i++) {
        matches = ((disc.at(entry + i) ^ disc.at(first + i)) & (i == 0 ? 0xFF : 0x7F)) == 0;
      }
      if (matches) {
        return entry;
      }
    }
    return -1;
  }
}
