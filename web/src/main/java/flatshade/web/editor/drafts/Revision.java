package flatshade.web.editor.drafts;

import flatshade.engine.math.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * The name of one saved state. What is stored under it never changes, and no two tabs choose the
 * same one, so neither a stale tab nor an import can overwrite anything.
 *
 * @param draft the id that all of a draft's revisions share
 * @param number higher than any that the draft had before
 * @param writer tells apart two tabs that take the same number at the same moment
 */
public record Revision(String draft, int number, String writer) {
  static final String FOLDER = "editor/drafts/";

  /** Only an edited export file can come to it. What is saved after it is a new draft. */
  static final int LAST_NUMBER = 999_999_999;

  /** Null for a name that is not of this form. */
  static @Nullable Revision named(String name) {
    int slash = name.lastIndexOf('/');
    int dash = name.indexOf('-', slash);
    if (slash < FOLDER.length() || dash < 0) {
      return null;
    }
    double number = Numbers.parse(name.substring(slash + 1, dash));
    Revision revision =
        new Revision(
            name.substring(FOLDER.length(), slash),
            number > 0 && number <= LAST_NUMBER ? (int) number : 0,
            name.substring(dash + 1));
    return revision.name().equals(name) ? revision : null;
  }

  String name() {
    return FOLDER + draft + "/" + number + "-" + writer;
  }
}
