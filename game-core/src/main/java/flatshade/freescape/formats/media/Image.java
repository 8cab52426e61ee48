package flatshade.freescape.formats.media;

import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** A run of bytes as a program would find them in memory. Reading past either end gives zeros. */
public final class Image {
  private final byte[] bytes;
  private final Machine machine;

  /** Takes the array over, without a copy. */
  public Image(byte[] bytes, Machine machine) {
    this.bytes = bytes;
    this.machine = machine;
  }

  public Machine machine() {
    return machine;
  }

  public int size() {
    return bytes.length;
  }

  /** The unsigned byte at an offset. */
  public int at(int offset) {
    return offset >= 0 && offset < bytes.length ? bytes[offset] & 0xFF : 0;
  }

  /** Two bytes, low first. */
  public int word(int offset) {
    return at(offset) | at(offset + 1) << 8;
  }

  /** Whether the bytes at an offset spell the text, one byte a character. */
  boolean spells(int offset, String text) {
    if (offset < 0 || offset > bytes.length - text.length()) {
      return false;
    }
    for (int i = 0; i < text.length(); i++) {
      if ((bytes[offset + i] & 0xFF) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Where the text is first spelled, or -1. */
  public int find(String text) {
    byte first = (byte) text.charAt(0);
    for (int offset = 0; offset < bytes.length; offset++) {
      if (bytes[offset] == first && spells(offset, text)) {
        return offset;
      }
    }
    return -1;
  }

  /** A copy of as much of the range as lies inside the image. */
  public byte[] slice(int offset, int length) {
    int available = available(offset, length);
    byte[] slice = new byte[available];
    if (available > 0) {
      System.arraycopy(bytes, offset, slice, 0, available);
    }
    return slice;
  }

  /** Every second byte, starting with byte 0 or byte 1. */
  public Image alternateBytes(int first) {
    byte[] half = new byte[(bytes.length + 1 - first) / 2];
    for (int i = 0; i < half.length; i++) {
      half[i] = bytes[2 * i + first];
    }
    return new Image(half, machine);
  }

  /**
   * Inflates a range, and stops at the size given or at the first fault.
   *
   * @param raw whether it lacks zlib's header and checksum
   */
  byte[] inflate(int offset, int length, int size, boolean raw) {
    int available = available(offset, length);
    if (available == 0) {
      return new byte[0];
    }
    byte[] contents = new byte[size];
    Inflater inflater = new Inflater(raw);
    inflater.setInput(bytes, offset, available);
    int filled = 0;
    try {
      for (int got = 1; got > 0 && filled < size; filled += got) {
        got = inflater.inflate(contents, filled, size - filled);
      }
      return contents;
    } catch (DataFormatException damaged) {
      return new byte[0];
    } finally {
      inflater.end();
    }
  }

  /** A path's last part. Anything but ASCII shows as a question mark. */
  String fileName(int offset, int length) {
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < length && at(offset + i) != 0; i++) {
      int code = at(offset + i);
      if (code == '/' || code == '\\') {
        name.setLength(0);
      } else {
        name.append(code >= ' ' && code <= '~' ? (char) code : '?');
      }
    }
    return name.toString();
  }

  int available(int offset, int length) {
    return offset < 0 || length < 0 ? 0 : Math.max(0, Math.min(length, bytes.length - offset));
  }

  int threeBytes(int offset) {
    return word(offset) | at(offset + 2) << 16;
  }

  /** Four bytes, low first. A value too large for any file that we accept reads as 2^30. */
  int length(int offset) {
    return at(offset + 3) >= 0x40 ? 1 << 30 : word(offset) | word(offset + 2) << 16;
  }

  byte[] bytes() {
    return bytes;
  }

  Image on(Machine known) {
    return new Image(bytes, known);
  }
}
