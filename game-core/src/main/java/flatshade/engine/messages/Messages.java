package flatshade.engine.messages;

import flatshade.engine.resources.Bundled;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The words of one language. In English, the id {@code chess.hud.moves} is a line of the table
 * {@code /flatshade/chess/messages/hud.messages}:
 *
 * <pre>
 * chess.hud.moves  {0} has {1} {1|move|moves} left.
 * </pre>
 *
 * <p><code>{0}</code> is the first argument. <code>{1|move|moves}</code> is the form that suits the
 * second. Another language is one table, and English stands in for what that lacks or gets wrong.
 */
public final class Messages {

  public static final Messages ENGLISH = new Messages("", Messages::oneOrOther);

  /**
   * Each table is read when first asked for. The map is replaced whole, so threads may share it.
   */
  private volatile Map<String, String> english = new LinkedHashMap<>();

  private final Table translation;
  private final IntUnaryOperator pluralForm;
  private Map<String, String> byTheAuthor = new LinkedHashMap<>();

  /**
   * @param pluralForm which of a word's forms a count takes, from 0
   */
  public Messages(String table, IntUnaryOperator pluralForm) {
    translation = new Table(table);
    this.pluralForm = pluralForm;
  }

  /** Takes the translations that come with a world, in place of the last world's. */
  public void prefer(Map<String, String> sentences) {
    byTheAuthor = sentences;
  }

  public String text(String id, Object... arguments) {
    return text(Message.of(id, arguments));
  }

  public String text(Message message) {
    List<Object> arguments = message.arguments();
    if (message.id().isEmpty()) {
      String whole = sentence(spell(arguments.get(0)));
      int gap = arguments.size() > 1 ? whole.indexOf("{}") : -1;
      return gap < 0
          ? whole
          : whole.substring(0, gap) + arguments.get(1) + whole.substring(gap + 2);
    }
    String own = translation.rows.get(message.id());
    String text = own == null ? null : fill(own, arguments, pluralForm);
    if (text != null) {
      return text;
    }
    String pattern = inEnglish(message.id());
    text = fill(pattern, arguments, Messages::oneOrOther);
    return text == null ? pattern : text;
  }

  /** An author's text, translated if the world or the language has it. */
  public String sentence(String original) {
    String known = byTheAuthor.get(original);
    return known != null ? known : translation.sentences.getOrDefault(original, original);
  }

  private String inEnglish(String id) {
    Map<String, String> known = english;
    if (!known.containsKey(id)) {
      known = new LinkedHashMap<>(known);
      known.putAll(new Table(Bundled.text(tableOf(id))).rows);
      english = known;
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

  /** Null if the pattern asks for an argument that there is not. */
  private @Nullable String fill(String pattern, List<Object> arguments, IntUnaryOperator forms) {
    int open = pattern.indexOf('{');
    if (open < 0) {
      return pattern;
    }
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (; open >= 0; open = pattern.indexOf('{', from)) {
      int close = pattern.indexOf('}', open);
      int index = close < 0 ? -1 : pattern.charAt(open + 1) - '0';
      if (index < 0 || index >= arguments.size()) {
        return null;
      }
      Object argument = arguments.get(index);
      text.append(pattern.substring(from, open));
      if (close > open + 2) {
        int form = argument instanceof Integer count ? forms.applyAsInt(count) : Integer.MAX_VALUE;
        text.append(choose(pattern.substring(open + 3, close), form));
      } else {
        text.append(spell(argument));
      }
      from = close + 1;
    }
    return text.append(pattern.substring(from)).toString();
  }

  private String spell(Object argument) {
    return argument instanceof Message inner ? text(inner) : argument.toString();
  }

  /** The last form serves for any that are not given. */
  private static String choose(String forms, int form) {
    int bar = forms.indexOf('|');
    if (bar < 0) {
      return forms;
    }
    return form == 0 ? forms.substring(0, bar) : choose(forms.substring(bar + 1), form - 1);
  }

  private static int oneOrOther(int count) {
    return count == 1 ? 0 : 1;
  }
}
