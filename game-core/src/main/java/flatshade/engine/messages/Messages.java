package flatshade.engine.messages;

import flatshade.engine.resources.Bundled;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The words of one language. The id {@code chess.hud.moves} is a line of the table {@code
 * /flatshade/chess/messages/hud.messages}:
 *
 * <pre>
 * chess.hud.moves  {0} has {1} {1|move|moves} left.
 * </pre>
 *
 * <p><code>{0}</code> is the first argument. <code>{1|move|moves}</code> is the first word if the
 * second argument is 1, and otherwise the other.
 */
public final class Messages {
  public static final Messages ENGLISH = new Messages();

  /**
   * Each table is read when first asked for. The map is replaced whole, so threads may share it.
   */
  private volatile Map<String, String> patterns = new LinkedHashMap<>();

  private Messages() {}

  public String text(String id, Object... arguments) {
    return text(Message.of(id, arguments));
  }

  public String text(Message message) {
    if (message.arguments().isEmpty()) {
      return pattern(message.id());
    }
    return fill(message.id().isEmpty() ? "{0}" : pattern(message.id()), message.arguments());
  }

  private String pattern(String id) {
    Map<String, String> known = patterns;
    if (!known.containsKey(id)) {
      known = new LinkedHashMap<>(known);
      read(Bundled.text(tableOf(id)), known);
      patterns = known;
    }
    String pattern = known.get(id);
    if (pattern == null) {
      throw new IllegalStateException(tableOf(id) + " has no row " + id);
    }
    return pattern;
  }

  private static String tableOf(String id) {
    int owner = id.indexOf('.');
    String table = id.substring(owner + 1, id.indexOf('.', owner + 1));
    return "/flatshade/" + id.substring(0, owner) + "/messages/" + table + ".messages";
  }

  private static void read(String table, Map<String, String> rows) {
    for (int start = 0; start < table.length(); ) {
      int newline = table.indexOf('\n', start);
      int end = newline < 0 ? table.length() : newline;
      String line = table.substring(start, end).trim();
      int gap = line.indexOf(' ');
      if (gap > 0 && !line.startsWith("#")) {
        rows.put(line.substring(0, gap), line.substring(gap).trim());
      }
      start = end + 1;
    }
  }

  private String fill(String pattern, List<Object> arguments) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', from)) {
      int close = pattern.indexOf('}', open);
      Object argument = arguments.get(pattern.charAt(open + 1) - '0');
      text.append(pattern.substring(from, open));
      if (close > open + 2) {
        int bar = pattern.indexOf('|', open + 3);
        text.append(
            argument.equals(1)
                ? pattern.substring(open + 3, bar)
                : pattern.substring(bar + 1, close));
      } else {
        text.append(argument instanceof Message inner ? text(inner) : argument.toString());
      }
      from = close + 1;
    }
    return text.append(pattern.substring(from)).toString();
  }
}
