package flatshade.engine.world;

/** Names and keywords are the same in any letter case. */
public final class Names {
  private Names() {}

  /** Lower-cases Latin, Greek and Cyrillic without the tables that the JDK's method brings. */
  public static String fold(String word) {
    char[] letters = word.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      char c = letters[i];
      boolean latin = (c >= 'A' && c <= 'Z') || (c >= 'À' && c <= 'Þ' && c != '×');
      if (latin || (c >= 'Α' && c <= 'Ω') || (c >= 'А' && c <= 'Я')) {
        letters[i] = (char) (c + ('a' - 'A'));
      }
    }
    return new String(letters);
  }

  /**
   * Whether a name is the one wanted, or that of a part of it: {@code hut.door} is in {@code hut}.
   */
  public static boolean within(String name, String wanted) {
    return fold(name + ".").startsWith(fold(wanted + "."));
  }
}
