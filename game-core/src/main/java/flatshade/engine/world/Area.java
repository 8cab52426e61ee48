package flatshade.engine.world;

import flatshade.engine.Names;
import flatshade.engine.script.Script;
import java.util.ArrayList;
import java.util.List;

/**
 * One place in a world; only one is seen at a time.
 *
 * @param scale how many times larger the player is here; it never changes the geometry
 * @param items in the order written, which drawing and look-ups depend on
 * @param scripts run in every pass here, after the world's
 * @param rows data for the game
 */
public record Area(
    Label label,
    int scale,
    Palette palette,
    List<Item> items,
    List<Script> scripts,
    List<Row> rows) {

  /** The id of the area that is never entered, whose objects are present in every other. */
  public static final int SHARED = 255;

  /** The keyword of the row that keeps the name of an area whose title is different. */
  public static final String OTHER_NAME = "named";

  public int id() {
    return label.id();
  }

  public String name() {
    return label.name();
  }

  /** The items with this name in any letter case, or that are parts of a piece with it. */
  public List<Item> named(String name) {
    List<Item> found = new ArrayList<>();
    for (Item item : items) {
      if (Names.within(item.label().name(), name)) {
        found.add(item);
      }
    }
    return found;
  }

  /** The same area, but for its items. */
  public Area with(List<Item> newItems) {
    return new Area(label, scale, palette, newItems, scripts, rows);
  }
}
