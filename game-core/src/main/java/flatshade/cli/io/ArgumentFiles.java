package flatshade.cli.io;

import flatshade.engine.world.text.syntax.TextDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces each {@code @FILE} with the words in that file. picocli's own expansion trips on the
 * byte-order marks and UTF-16 that Windows editors and shells write, and on backslashes in paths.
 */
public final class ArgumentFiles {
  private static final Pattern WORD =
      Pattern.compile(
          // A comment, a word in either kind of quotes, or a bare one. An address keeps its // and
          // a link its #.
          "(?:#(?!world=)|//)[^\\r\\n]*|\"([^\"\\r\\n]*)\"|'([^'\\r\\n]*)'|((?:://|#world=|/(?!/(?:\\s|$))|[^\\s\\h#/\\uFEFF\\x1A]++)++)");

  private ArgumentFiles() {}

  /** {@code @@} stands for a plain {@code @}. */
  public static String[] expand(String... arguments) {
    List<String> words = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.startsWith("@@")) {
        words.add(argument.substring(1));
      } else if (argument.startsWith("@") && argument.length() > 1) {
        addWords(UserFiles.read(argument.substring(1)), words);
      } else {
        words.add(argument);
      }
    }
    return words.toArray(String[]::new);
  }

  private static void addWords(byte[] file, List<String> words) {
    Matcher found = WORD.matcher(TextDecoder.decode(file));
    while (found.find()) {
      for (int group = 1; group <= found.groupCount(); group++) {
        if (found.group(group) != null) {
          words.add(found.group(group));
        }
      }
    }
  }
}
