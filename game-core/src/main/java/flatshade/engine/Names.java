package flatshade.engine;

/** Names and keywords are the same in any letter case. */
public final class Names {
  private Names() {}

  /** Lower-cases Latin, Greek and Cyrillic without the tables that the JDK's method brings. */
  public static String fold(String word) {
    char[] letters = null;
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c <= 'Z' ? c >= 'A' : c >= 'À' && isOtherCapital(c)) {
        letters = letters == null ? word.toCharArray() : letters;
        letters[i] = (char) (c + ('a' - 'A'));
      }
    }
    return letters == null ? word : new String(letters);
  }

  public static boolean same(String one, String other) {
    return fold(one).equals(fold(other));
  }

  private static boolean isOtherCapital(char c) {
    return (c <= 'Þ' && c != '×') || (c >= 'Α' && c <= 'Ω') || (c >= 'А' && c <= 'Я');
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
