package flatshade.web.editor.document;

import flatshade.check.WorldCheck;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.engine.world.text.write.Quoting;
import flatshade.stackmates.arena.Arena;
import java.util.ArrayList;
import java.util.List;

/** The statements that say what a text is, read even while the rest of it has mistakes. */
public final class Heading {
  private Heading() {}

  /** Empty if it has none. */
  public static String title(Manuscript manuscript) {
    Statement title = manuscript.first("title");
    return title == null || title.tokens().size() < 2 ? "" : title.tokens().get(1).text();
  }

  public static void setTitle(Edit edit, String title) {
    Statement old = edit.manuscript().first("title");
    Statement version = edit.manuscript().first(Vocabulary.MAGIC);
    if (old != null) {
      edit.rewrite(old, List.of("title", Quoting.text(title)));
    } else if (version != null) {
      edit.insertAfter(version, "title " + Quoting.text(title));
    }
  }

  /** Whether it is for Stackmates, as a mission is too. */
  public static boolean isArena(Document document) {
    World world = document.world();
    if (world != null) {
      return world.rules().equals(Arena.RULES);
    }
    Manuscript manuscript = document.manuscript();
    Statement rules = manuscript == null ? null : manuscript.first("rules");
    return rules != null
        && rules.tokens().get(rules.tokens().size() - 1).name().equals(Arena.RULES);
  }

  public static boolean isMission(World world) {
    List<Row> rows = new ArrayList<>(world.rows());
    world.areas().forEach(area -> rows.addAll(area.rows()));
    return world.rules().equals(Arena.RULES) && Row.first(rows, "goal") != null;
  }

  /** Whether it is a commercial game's: by its world, or while it has none, by that world's row. */
  public static boolean isCommercial(Document document) {
    World world = document.world();
    boolean marked = document.isStale() && document.text().contains("\nplatform ");
    return !isArena(document) && (marked || (world != null && !WorldCheck.isShareable(world)));
  }
}
