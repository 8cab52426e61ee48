package flatshade.engine.world;

import flatshade.engine.Names;
import flatshade.engine.script.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world as it is at the start of a game, whether it came from text or from a game file. It never
 * changes; {@link WorldState} holds what does.
 *
 * @param rules the name of the rules that it is played by
 * @param scripts run in every pass, in any area
 * @param messages what PRINT shows, counting from 1
 * @param rows data for the game
 */
public record World(
    String name,
    String rules,
    int startArea,
    int startEntrance,
    List<Area> areas,
    List<Script> scripts,
    List<String> messages,
    List<Row> rows) {

  public @Nullable Area area(int id) {
    for (Area area : areas) {
      if (area.id() == id) {
        return area;
      }
    }
    return null;
  }

  /** The area with this id, name or title, in any letter case. */
  public @Nullable Area areaNamed(String name) {
    String wanted = Names.fold(name);
    Area byTitle = null;
    for (Area area : areas) {
      Row other = Row.first(area.rows(), Area.OTHER_NAME);
      if (wanted.equals(Integer.toString(area.id()))
          || (other != null && other.values().contains(wanted))) {
        return area;
      }
      if (byTitle == null && wanted.equals(Names.fold(area.name()))) {
        byTitle = area;
      }
    }
    return byTitle;
  }

  /** Its own rows, and then an area's, in a new list. */
  public List<Row> rowsWith(Area area) {
    List<Row> all = new ArrayList<>(rows);
    all.addAll(area.rows());
    return all;
  }

  /** The same world, but for its areas and rows. */
  public World with(List<Area> newAreas, List<Row> newRows) {
    return new World(name, rules, startArea, startEntrance, newAreas, scripts, messages, newRows);
  }

  /** A world of one area, and nothing else. */
  public static World of(Area area) {
    return new World("", "", area.id(), 0, List.of(area), List.of(), List.of(), List.of());
  }
}
