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

  /**
   * One list that does what two do in turn.
   *
   * @param between the text after the first, which the second counts from
   */
  static List<Change> compose(List<Change> first, String between, List<Change> second) {
    List<Change> both = new ArrayList<>();
    int i = 0;
    int j = 0;
    int growth = 0;
    while (i < first.size() || j < second.size()) {
      int from =
          Math.min(
              i < first.size() ? first.get(i).from + growth : Integer.MAX_VALUE,
              j < second.size() ? second.get(j).from : Integer.MAX_VALUE);
      int original = from - growth;
      int to = from;
      List<Change> within = new ArrayList<>();
      while (true) {
        if (i < first.size() && first.get(i).from + growth <= to) {
          growth += first.get(i).growth();
          to = Math.max(to, first.get(i++).to + growth);
        } else if (j < second.size() && second.get(j).from <= to) {
          Change next = second.get(j++);
          within.add(new Change(next.from - from, next.to - from, next.insert));
          to = Math.max(to, next.to);
        } else {
          break;
        }
      }
      both.add(new Change(original, to - growth, apply(within, between.substring(from, to))));
    }
    return both;
  }

  int growth() {
    return insert.length() - (to - from);
  }
}
