package flatshade.freescape.core.panel;

import java.util.List;

/**
 * Something that the rules can tell the player, and that a world can reword with a {@code says}
 * row.
 *
 * @param id its row in a table of messages
 */
public record Notice(String id) {
  public static final Notice UNREADABLE = new Notice("freescape.panel.unreadable");
  public static final List<Notice> COMMON = List.of(UNREADABLE);

  /** What a {@code says} row calls it. */
  public String key() {
    return id.substring(id.lastIndexOf('.') + 1);
  }
}
