package flatshade.engine.world.edit;

import java.util.ArrayList;
import java.util.List;

/**
 * Puts {@code insert} in the place of a stretch of text. Changes come in lists that are in order,
 * do not overlap, and all count from the text as it was before any of them.
 */
public record Change(int from, int to, String insert) {
  public static String apply(List<Change> changes, String text) {
    StringBuilder changed = new StringBuilder();
    int at = 0;
    for (Change change : changes) {
      changed.append(text, at, change.from).append(change.insert);
      at = change.to;
    }
    return changed.append(text, at, text.length()).toString();
  }

  /** The changes that give {@code text} back once these have been applied to it. */
  public static List<Change> undoing(List<Change> changes, String text) {
    List<Change> undo = new ArrayList<>();
    int growth = 0;
    for (Change change : changes) {
      int from = change.from + growth;
      undo.add(
          new Change(from, from + change.insert.length(), text.substring(change.from, change.to)));
      growth += change.growth();
    }
    return undo;
  }

  /** Where the character at an offset goes; -1 if it is replaced. */
  public static int follow(List<Change> changes, int offset) {
    int moved = offset;
    for (Change change : changes) {
      if (change.to <= offset) {
        moved += change.growth();
      } else if (change.from <= offset) {
        return -1;
      }
    }
    return moved;
  }

  int growth() {
    return insert.length() - (to - from);
  }
}
