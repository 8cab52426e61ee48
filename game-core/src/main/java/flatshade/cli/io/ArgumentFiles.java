package flatshade.cli.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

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
      Pattern.compile("#[^\\r\\n]*|\"([^\"\\r\\n]*)\"|'([^'\\r\\n]*)'|([^\\s\\h#\\uFEFF\\x1A]+)");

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
    boolean wide = file.length >= 2 && (file[0] & file[1] & 0xFE) == 0xFE;
    Matcher found = WORD.matcher(new String(file, wide ? UTF_16 : UTF_8));
    while (found.find()) {
      for (int group = 1; group <= found.groupCount(); group++) {
        if (found.group(group) != null) {
          words.add(found.group(group));
        }
      }
    }
  }
}
