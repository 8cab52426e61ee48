package flatshade.net;

/**
 * How a person appears to the others. Both parts are cut to length, and lose any character that
 * could break a line or turn the text around it.
 *
 * @param name text, and never markup
 * @param look whatever pages agree that it means; the room only passes it on
 */
public record Profile(String name, String look) {
  public static final int LONGEST_NAME = 20;
  public static final int LONGEST_LOOK = 64;

  public Profile {
    name = tidy(name, LONGEST_NAME);
    look = tidy(look, LONGEST_LOOK);
  }

  private static String tidy(String text, int longest) {
    StringBuilder kept = new StringBuilder();
    for (int at = 0, count = 0; at < text.length() && count < longest; ) {
      int character = text.codePointAt(at);
      at += Character.charCount(character);
      if (isPlain(character) && (count > 0 || character != ' ')) {
        kept.appendCodePoint(character);
        count++;
      }
    }
    return kept.toString().trim();
  }

  private static boolean isPlain(int character) {
    boolean control = character < ' ' || (character >= 0x7F && character <= 0x9F);
    boolean layout =
        (character >= 0x2028 && character <= 0x202E)
            || (character >= 0x2066 && character <= 0x2069);
    boolean halfAPair = character >= 0xD800 && character <= 0xDFFF;
    return !control && !layout && !halfAPair;
  }
}
