package flatshade.engine;

/** Names and keywords are the same in any letter case. */
public final class Names {
  /** Runs of capitals, in threes: the first, the last, and the first's small letter. */
  private static final String CAPITALS =
      "ÀÖà" + "ØÞø" + "ĀĮā" + "ĲĶĳ" + "ĹŇĺ" + "ŊŶŋ" + "ŸŸÿ" + "ŹŽź" + "ȘȚș" + "ΆΆά" + "ΈΊέ" + "ΌΌό"
          + "ΎΏύ" + "ΑΡα" + "ΣΫσ" + "ЀЏѐ" + "АЯа" + "ҐҐґ";

  private Names() {}

  /** Lower-cases Latin, Greek and Cyrillic without the tables that the JDK's method brings. */
  public static String fold(String word) {
    char[] letters = null;
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      int step = c <= 'Z' ? (c >= 'A' ? 'a' - 'A' : 0) : c < 'À' ? 0 : stepToSmall(c);
      if (step != 0) {
        letters = letters == null ? word.toCharArray() : letters;
        letters[i] = (char) (c + step);
      }
    }
    return letters == null ? word : new String(letters);
  }

  public static boolean same(String one, String other) {
    return fold(one).equals(fold(other));
  }

  private static int stepToSmall(char c) {
    for (int i = 0; i < CAPITALS.length(); i += 3) {
      if (c >= CAPITALS.charAt(i) && c <= CAPITALS.charAt(i + 1)) {
        int step = CAPITALS.charAt(i + 2) - CAPITALS.charAt(i);
        // Where a small letter follows its capital, only every other letter is a capital.
        return step == 1 ? 1 - (c - CAPITALS.charAt(i)) % 2 : step;
      }
    }
    return 0;
  }

  /**
   * Whether a name is the one wanted, or that of a part of it: {@code hut.door} is in {@code hut}.
   */
  public static boolean within(String name, String wanted) {
    int end = wanted.length();
    boolean fits = name.length() == end || (name.length() > end && name.charAt(end) == '.');
    return fits && fold(name).startsWith(fold(wanted));
  }
}
