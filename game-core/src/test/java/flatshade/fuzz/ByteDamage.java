package flatshade.fuzz;

import flatshade.engine.math.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Damages one binary file. Most of a sample is empty memory, so it aims at what is not. */
final class ByteDamage {
  private static final List<Integer> EDGES = List.of(0, 0, 1, 2, 9, 63, 127, 128, 254, 255);
  private static final int NEAR = 8;
  private static final int HEADER = 128;

  private final byte[] sample;
  private final int[] contents;

  ByteDamage(byte[] sample) {
    this.sample = sample;
    contents = IntStream.range(0, sample.length).filter(at -> sample[at] != 0).toArray();
  }

  byte[] next(Rng rng) {
    byte[] bytes = sample.clone();
    for (int edits = 1 + rng.below(1 + rng.below(10)); edits > 0 && bytes.length > 0; edits--) {
      int at = Math.floorMod(place(rng), bytes.length);
      switch (rng.below(32)) {
        case 0 -> bytes = Arrays.copyOf(bytes, at);
        case 1 -> System.arraycopy(bytes, at, bytes, at / 2, Math.min(40, bytes.length - at));
        case 2, 3 -> Arrays.fill(bytes, at, Math.min(bytes.length, at + 4), edge(rng));
        case 4, 5, 6, 7, 8, 9, 10 -> bytes[at] = (byte) (bytes[at] ^ 1 << rng.below(8));
        case 11, 12, 13, 14, 15, 16, 17 -> bytes[at] = (byte) rng.nextInt();
        default -> bytes[at] = edge(rng);
      }
    }
    return bytes;
  }

  /** Containers keep their structure at one end or the other. */
  private int place(Rng rng) {
    return rng.chance(0.3)
        ? rng.below(2 * HEADER) - HEADER
        : contents[rng.below(contents.length)] + rng.below(2 * NEAR) - NEAR;
  }

  private static byte edge(Rng rng) {
    return rng.pick(EDGES).byteValue();
  }
}
