package flatshade.web.storage;

import flatshade.engine.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** One value of a {@link Setting}: the id that is stored, and the words that are shown. */
public record Option(String id, Message label) {
  /** Options whose labels are rows of a table of messages, each named by a prefix and its id. */
  public static List<Option> list(String prefix, String... ids) {
    List<Option> options = new ArrayList<>();
    for (String id : ids) {
      options.add(new Option(id, Message.of(prefix + id)));
    }
    return options;
  }
}
