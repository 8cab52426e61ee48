package flatshade.engine.messages;

import java.util.List;

/**
 * Something to tell a player, before it is put into words.
 *
 * @param id its row in a table, as {@code owner.table.name}
 * @param arguments whole numbers, other messages, and text that is shown as it is
 */
public record Message(String id, List<Object> arguments) {
  /** Says nothing. */
  public static final Message NONE = verbatim("");

  public static Message of(String id, Object... arguments) {
    return new Message(id, List.of(arguments));
  }

  /** An author's text, which is translated as a whole, if at all. */
  public static Message verbatim(String text) {
    return of("", text);
  }

  /** The same, with a number that takes the place of the first <code>{}</code> once translated. */
  public static Message verbatim(String text, int number) {
    return of("", text, number);
  }

  /** The message in English. */
  @Override
  public String toString() {
    return Messages.ENGLISH.text(this);
  }
}
