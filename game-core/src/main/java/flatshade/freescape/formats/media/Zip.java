package flatshade.freescape.formats.media;

import flatshade.engine.messages.Message;
import java.util.zip.CRC32;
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
  private static final int LOCATOR = 20;
  private static final int WIDE_END_RECORD = 56;
  private static final int LONGEST_NAME = 300;

  /** Where an entry has its size, its packed size and its member's offset, in zip64's order. */
  private static final int[] WIDE_FIELDS = {24, 20, 42};

  private final Image file;
  private final boolean found;
  private int entry;
  private int next = -1;

  /** The length of a program before the zip, if the zip's offsets leave it out. */
  private int prefix;

  private @Nullable Message trouble;

  Zip(Image file) {
    this.file = file;
    int last = file.size() - END_RECORD;
    for (int end = last; end >= Math.max(0, last - LONGEST_COMMENT) && next < 0; end--) {
      if (file.at(end) == 'P' && file.spells(end, "PK\5\6")) {
        findDirectory(end);
      }
    }
    found = next >= 0;
    trouble = found ? null : Message.of("freescape.files.zip.short");
  }

  /** Whether the file is a zip, or ends with one, as a self-extracting program does. */
  boolean isZip() {
    return found || file.spells(0, "PK\3\4");
  }

  /** The directory ends where the end records begin, whatever its stored offset says. */
  private void findDirectory(int end) {
    int records = end;
    int size = file.length(end + 12);
    int offset = file.length(end + 16);
    if (file.spells(end - LOCATOR, "PK\6\7")) {
      int stored = file.length(end - LOCATOR + 8);
      records = file.spells(stored, "PK\6\6") ? stored : end - LOCATOR - WIDE_END_RECORD;
      size = file.length(records + 40);
      offset = file.length(records + 48);
    }
    if (file.spells(records - size, "PK\1\2") && offset <= records - size) {
      next = records - size;
      prefix = next - offset;
    } else if (file.spells(offset, "PK\1\2") || offset == records) {
      next = offset;
    }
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

  String name() {
    return file.fileName(entry + 46, Math.min(LONGEST_NAME, file.word(entry + 28)));
  }

  /** The member's inflated size. No more than this is ever produced, whatever its data holds. */
  int size() {
    return field(0);
  }

  /** How many bytes of the zip reading the member may take. */
  int packedSize() {
    return Math.min(field(1), file.size());
  }

  /** One of {@link #WIDE_FIELDS}. Those that are all ones follow each other in an extra field. */
  private int field(int index) {
    int skipped = 0;
    for (int i = 0; i < index; i++) {
      skipped += isWide(i) ? 8 : 0;
    }
    int extra = entry + 46 + file.word(entry + 28);
    for (; isWide(index) && extra < next; extra += 4 + file.word(extra + 2)) {
      if (file.word(extra) == 1 && file.length(extra + 8 + skipped) == 0) {
        return file.length(extra + 4 + skipped);
      }
    }
    return file.length(entry + WIDE_FIELDS[index]);
  }

  private boolean isWide(int index) {
    int at = entry + WIDE_FIELDS[index];
    return file.word(at) == 0xFFFF && file.word(at + 2) == 0xFFFF;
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
    int local = prefix + field(2);
    int data = local + 30 + file.word(local + 26) + file.word(local + 28);
    byte[] contents =
        method == STORED
            ? file.slice(data, size())
            : file.inflate(data, packedSize() + 1, size(), true);
    CRC32 crc = new CRC32();
    crc.update(contents, 0, contents.length);
    if ((int) crc.getValue() != (file.word(entry + 16) | file.word(entry + 18) << 16)) {
      trouble = Message.of("freescape.files.zip.damaged");
      return null;
    }
    return contents;
  }
}
