package flatshade.web.editor.document;

import flatshade.engine.world.edit.Change;
import flatshade.engine.world.edit.Span;
import java.util.List;

/** Finds what an edit has just written, so that it can be selected. */
public final class Inserted {
  private Inserted() {}

  /**
   * Where some words that the changes insert stand afterwards; nowhere if they insert none such.
   */
  public static List<Span> find(List<Change> changes, String words) {
    int growth = 0;
    for (Change change : changes) {
      int at = change.insert().indexOf(words);
      if (at >= 0) {
        int from = change.from() + growth + at;
        return List.of(new Span(from, from + words.length()));
      }
      growth += change.insert().length() - (change.to() - change.from());
    }
    return List.of();
  }
}
