package flatshade.web.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What is printed on the key at each position, learnt from what the player types. Only Chromium
 * tells a page the layout, and not in another site's frame.
 */
final class KeyLayout {
  /** Pairs of a position and its character. */
  private static final List<String> AMERICAN =
      List.of(
          "Comma,",
          "Period.",
          "Slash/",
          "Semicolon;",
          "Quote'",
          "Backquote`",
          "BracketLeft[",
          "BracketRight]",
          "Minus-",
          "Equal=",
          "Backslash\\",
          "IntlBackslash\\");

  /** Keys that go together: any one of AZERTY's or QWERTZ's letters gives away the rest. */
  private static final List<List<String>> FAMILIES =
      List.of(
          List.of(
              "KeyQA",
              "KeyAQ",
              "KeyWZ",
              "KeyZW",
              "SemicolonM",
              "KeyM,",
              "Comma;",
              "Period:",
              "Backquote²"),
          List.of("KeyYZ", "KeyZY"));

  /** Keyboards for other alphabets also carry the American letters. */
  private static final char FIRST_NOT_LATIN = 0x250;

  private final Map<String, String> printed = new HashMap<>();

  KeyLayout() {
    assume(AMERICAN);
  }

  /** The character on a key, or nothing for a key that has a name instead. */
  String on(String code) {
    return printed.getOrDefault(code, code.startsWith("Key") ? code.substring(3) : "");
  }

  /** Notes what a key typed with no modifier, and says whether that is news. */
  boolean learn(String code, String typed) {
    char letter = typed.length() == 1 ? typed.charAt(0) : FIRST_NOT_LATIN;
    String cap = String.valueOf(letter >= 'a' && letter <= 'z' ? (char) (letter - 32) : letter);
    if (letter >= FIRST_NOT_LATIN || on(code).isEmpty() || on(code).equals(cap)) {
      return false;
    }
    for (List<String> family : FAMILIES) {
      if (family.contains(code + cap) && cap.charAt(0) >= 'A' && cap.charAt(0) <= 'Z') {
        assume(family);
      }
    }
    printed.put(code, cap);
    return true;
  }

  private void assume(List<String> keys) {
    for (String key : keys) {
      printed.put(key.substring(0, key.length() - 1), key.substring(key.length() - 1));
    }
  }
}
