package flatshade.engine;

/** Names and keywords are the same in any letter case. */
public final class Names {
  private Names() {}

  public static String fold(String word) {
    return Platform.lowerCase(word);
  }

  /** With a capital first letter, if that is one of a to z. */
  public static String capitalised(String word) {
    char first = word.isEmpty() ? ' ' : word.charAt(0);
    return first < 'a' || first > 'z' ? word : (char) (first - 'a' + 'A') + word.substring(1);
  }

  public static boolean same(String one, String other) {
    return fold(one).equals(fold(other));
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
