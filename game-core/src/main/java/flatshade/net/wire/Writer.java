package flatshade.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** Builds a message. A number takes a byte for every seven bits that it needs. */
final class Writer {
  byte[] bytes = new byte[32];
  int length;

  Writer octet(int lowByte) {
    reserve(1);
    bytes[length++] = (byte) lowByte;
    return this;
  }

  Writer flag(boolean value) {
    return octet(value ? 1 : 0);
  }

  Writer count(int value) {
    int rest = value;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      octet(rest | 0x80);
    }
    return octet(rest);
  }

  Writer signed(int value) {
    return count(value << 1 ^ value >> 31);
  }

  Writer counts(List<Integer> values) {
    count(values.size());
    for (int value : values) {
      count(value);
    }
    return this;
  }

  Writer text(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    return count(encoded.length).rest(encoded);
  }

  Writer rest(byte[] more) {
    return rest(more, 0, more.length);
  }

  Writer rest(byte[] more, int from, int count) {
    reserve(count);
    System.arraycopy(more, from, bytes, length, count);
    length += count;
    return this;
  }

  byte[] done() {
    return slice(bytes, 0, length);
  }

  static byte[] slice(byte[] bytes, int from, int count) {
    byte[] slice = new byte[count];
    System.arraycopy(bytes, from, slice, 0, count);
    return slice;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      byte[] larger = new byte[length + more + length / 2];
      System.arraycopy(bytes, 0, larger, 0, length);
      bytes = larger;
    }
  }
}
