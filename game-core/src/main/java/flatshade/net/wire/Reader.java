package flatshade.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.net.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads what a {@link Writer} wrote, or throws {@link Malformed}. It checks every bound itself,
 * since in WebAssembly a bad index cannot be caught.
 */
final class Reader {
  private final byte[] bytes;
  private final int end;
  private int position;

  Reader(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  Reader(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.end = end;
    position = from;
  }

  boolean hasMore() {
    return position < end;
  }

  int position() {
    return position;
  }

  int octet() {
    return bytes[skip(1)] & 0xFF;
  }

  boolean flag() {
    return count(1) == 1;
  }

  int count() {
    return count(Integer.MAX_VALUE);
  }

  int count(int most) {
    return count(0, most);
  }

  int count(int least, int most) {
    int value = bits();
    if (value < least || value > most) {
      throw new Malformed("a number out of range");
    }
    return value;
  }

  int signed() {
    int folded = bits();
    return folded >>> 1 ^ -(folded & 1);
  }

  /** At most a seat's worth of numbers, each below a bound. */
  List<Integer> counts(int bound) {
    List<Integer> values = new ArrayList<>();
    for (int left = count(Limits.SEATS); left > 0; left--) {
      values.add(count(bound - 1));
    }
    return values;
  }

  String text(int mostBytes) {
    int length = count(mostBytes);
    return new String(bytes, skip(length), length, UTF_8);
  }

  /** A reader of the next so many bytes, which this one passes over. */
  Reader part(int length) {
    int from = skip(length);
    return new Reader(bytes, from, from + length);
  }

  byte[] rest() {
    int length = end - position;
    return Writer.slice(bytes, skip(length), length);
  }

  /** Gives back what was read, if that was all there is. */
  <T> T whole(T read) {
    if (hasMore()) {
      throw new Malformed("bytes after the end");
    }
    return read;
  }

  private int bits() {
    int value = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      int next = octet();
      value |= (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new Malformed("a number too long");
  }

  private int skip(int length) {
    if (length > end - position) {
      throw new Malformed("a message cut short");
    }
    position += length;
    return position - length;
  }
}
