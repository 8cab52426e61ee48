package flatshade.freescape.formats.media;

import flatshade.engine.messages.Message;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * Steps through a zip's directory. Reading it here, not through {@code ZipInputStream}, lets one
 * locked or damaged member be passed over, and gives the same result on every runtime.
 */
final class Zip {
  private static final int END_RECORD = 22;
  private static final int LONGEST_COMMENT = 0xFFFF;
  private static final int STORED = 0;
  private static final int DEFLATED = 8;

  private final Image file;
  private int entry;
  private int next;
  private @Nullable Message trouble;

  Zip(Image file) {
    this.file = file;
    next = directory(file);
    if (next < 0) {
      trouble = Message.of("freescape.files.zip.short");
    }
  }

  /** True of self-extracting archives too, which start with a program. */
  static boolean isZip(Image file) {
    return file.spells(0, "PK\3\4")
        || ((file.spells(0, "PK") || file.spells(0, "MZ")) && directory(file) >= 0);
  }

  private static int directory(Image file) {
    int last = file.size() - END_RECORD;
    for (int end = last; end >= Math.max(0, last - LONGEST_COMMENT); end--) {
      if (file.at(end) == 'P' && file.spells(end, "PK\5\6")) {
        int start = file.length(end + 16);
        if (file.spells(start, "PK\1\2") || start == end) {
          return start;
        }
        // The 64-bit form keeps the offset in a record of its own, which a locator points to.
        if (file.spells(end - 20, "PK\6\7")) {
          return file.length(file.length(end - 12) + 48);
        }
      }
    }
    return -1;
  }

  /** Moves to the next member, if there is one. */
  boolean advance() {
    entry = next;
    if (!file.spells(entry, "PK\1\2")) {
      return false;
    }
    next = entry + 46 + file.word(entry + 28) + file.word(entry + 30) + file.word(entry + 32);
    return true;
  }

  /** The member's inflated size. No more than this is ever produced, whatever its data holds. */
  int size() {
    if (file.word(entry + 24) == 0xFFFF && file.word(entry + 26) == 0xFFFF) {
      int extra = entry + 46 + file.word(entry + 28);
      for (; extra < next; extra += 4 + file.word(extra + 2)) {
        if (file.word(extra) == 1 && file.length(extra + 8) == 0) {
          return file.length(extra + 4);
        }
      }
    }
    return file.length(entry + 24);
  }

  /** How many bytes of the zip reading the member may take. */
  int packedSize() {
    return Math.min(file.length(entry + 20), file.size());
  }

  /** Why the last unreadable member was passed over; null if none was. */
  @Nullable Message trouble() {
    return trouble;
  }

  /** The member's contents, or null if they cannot be read. */
  byte @Nullable [] read() {
    int method = file.word(entry + 10);
    if ((file.at(entry + 8) & 1) != 0) {
      trouble = Message.of("freescape.files.zip.locked");
      return null;
    }
    if (method != STORED && method != DEFLATED) {
      trouble = Message.of("freescape.files.zip.unusual");
      return null;
    }
    int local = file.length(entry + 42);
    int data = local + 30 + file.word(local + 26) + file.word(local + 28);
    byte[] contents = method == STORED ? file.slice(data, size()) : inflate(data);
    CRC32 crc = new CRC32();
    crc.update(contents, 0, contents.length);
    if ((int) crc.getValue() != (file.word(entry + 16) | file.word(entry + 18) << 16)) {
      trouble = Message.of("freescape.files.zip.damaged");
      return null;
    }
    return contents;
  }

  private byte[] inflate(int data) {
    byte[] contents = new byte[size()];
    int available = file.available(data, packedSize() + 1);
    if (available == 0) {
      return contents;
    }
    Inflater inflater = new Inflater(true);
    inflater.setInput(file.bytes(), data, available);
    int filled = 0;
    try {
      for (int got = 1; got > 0 && filled < contents.length; filled += got) {
        got = inflater.inflate(contents, filled, contents.length - filled);
      }
      return contents;
    } catch (DataFormatException damaged) {
      return new byte[0];
    } finally {
      inflater.end();
    }
  }
}
