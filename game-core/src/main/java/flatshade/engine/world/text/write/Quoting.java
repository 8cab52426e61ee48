package flatshade.engine.world.text.write;

import flatshade.engine.Names;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sky;
import flatshade.engine.world.text.syntax.Phrase;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.List;

/** Writes names, values and text so that they are read back unchanged. */
public final class Quoting {
  /** Words that mean something of their own where a name or a value could stand. */
  private static final List<String> KEYWORDS =
      List.of("self", "and", "none", "shade", "pattern", "color", "hidden", "facing", "scale");

  private Quoting() {}

  public static String text(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        quoted.append("\\n");
      } else if (c == '"' || c == '\\') {
        quoted.append('\\').append(c);
      } else if (c < ' ' || Tokenizer.isLineEnd(c) || isLoneSurrogate(text, i)) {
        quoted.append("\\u").append(Integer.toHexString(c | 0x10000).substring(1));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }

  private static boolean isLoneSurrogate(String text, int index) {
    char c = text.charAt(index);
    if (Character.isHighSurrogate(c)) {
      return index + 1 == text.length() || !Character.isLowSurrogate(text.charAt(index + 1));
    }
    return Character.isLowSurrogate(c)
        && (index == 0 || !Character.isHighSurrogate(text.charAt(index - 1)));
  }

  public static String name(String name) {
    boolean plain = isPlain(name) && !new Token(name, false).isNumber();
    return plain && !Phrase.KINDS.contains(Names.fold(name)) ? name : text(name);
  }

  /** A row's values, each after a space. */
  static String values(Row row) {
    boolean sky = Sky.ROWS.contains(row.keyword());
    StringBuilder text = new StringBuilder();
    String previous = "";
    for (String value : row.values()) {
      boolean literal = Rgb.parse(value) >= 0 || new Token(value, false).isNumber();
      boolean plain =
          sky
              ? Vocabulary.SKY_WORDS.contains(value)
              : isPlain(value) && !Vocabulary.mayBeColour(value, previous, false);
      boolean bare = (literal || plain) && value.equals(Names.fold(value));
      text.append(' ').append(bare ? value : text(value));
      previous = value;
    }
    return text.toString();
  }

  private static boolean isPlain(String word) {
    String folded = Names.fold(word);
    return Tokenizer.isBare(word)
        && !KEYWORDS.contains(folded)
        && !Vocabulary.OPENERS.contains(folded);
  }
}
