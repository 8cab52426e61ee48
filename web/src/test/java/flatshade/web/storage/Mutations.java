package flatshade.web.storage;

import java.util.Random;

/** Damages text at random. It takes the same count and seed as the core's fuzzers. */
public final class Mutations {
  public static final int COUNT = Integer.getInteger("flatshade.fuzz", 3000);
  public static final int SEED = Integer.getInteger("flatshade.seed", 0);

  private static final String ALPHABET = ":=;,/-.%\n\r 019af\0é";

  private Mutations() {}

  public static String of(String text, Random random) {
    StringBuilder damaged = new StringBuilder(text);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !damaged.isEmpty(); edits--) {
      int at = random.nextInt(damaged.length());
      char letter = ALPHABET.charAt(random.nextInt(ALPHABET.length()));
      switch (random.nextInt(4)) {
        case 0 -> damaged.setCharAt(at, letter);
        case 1 -> damaged.insert(at, letter);
        case 2 -> damaged.deleteCharAt(at);
        default -> damaged.setLength(at);
      }
    }
    return damaged.toString();
  }
}
