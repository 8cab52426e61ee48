package flatshade.freescape.formats.media;

import java.util.Arrays;

/** Collects pieces of a container into one image, and drops whatever would pass its capacity. */
final class Joiner {
  private final byte[] joined;
  private int size;

  Joiner(int capacity) {
    joined = new byte[capacity];
  }

  void add(Image source, int offset, int length) {
    int count = Math.min(source.available(offset, length), joined.length - size);
    if (count > 0) {
      System.arraycopy(source.bytes(), offset, joined, size, count);
      size += count;
    }
  }

  void repeat(int value, int times) {
    for (int i = 0; i < times && !isFull(); i++) {
      joined[size++] = (byte) value;
    }
  }

  boolean isFull() {
    return size == joined.length;
  }

  Image image(Machine machine) {
    return new Image(isFull() ? joined : Arrays.copyOf(joined, size), machine);
  }
}
