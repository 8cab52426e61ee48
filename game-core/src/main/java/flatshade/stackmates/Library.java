package flatshade.stackmates;

import static java.util.Objects.requireNonNull;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import java.util.ArrayList;
import java.util.List;

/**
 * The bundled arenas and missions. A catalogue lists them, so that a menu need not read them all.
 */
public final class Library {
  private static final String FOLDER = "/flatshade/stackmates/";

  /**
   * A line of the catalogue.
   *
   * @param teams how many teams an arena has room for, or a mission brings
   */
  public record Entry(String id, String title, String theme, int teams) {}

  /** An arena's rows that a mission does not take over. */
  private static final List<String> OF_A_MATCH = List.of("last-team", "favours");

  private static final List<Row> CATALOGUE = read("", "catalogue").rows();

  private Library() {}

  /** The default first. */
  public static List<Entry> arenas() {
    return entries("arena");
  }

  /** In campaign order. */
  public static List<Entry> missions() {
    return entries("mission");
  }

  /** A line on a bundled arena, which a page may first have to fetch; empty for any other. */
  public static String about(String arena) {
    for (Row row : Row.all(read("", "brochure").rows(), "about")) {
      if (row.text(0).equals(arena)) {
        return row.text(1);
      }
    }
    return "";
  }

  public static List<String> ids(List<Entry> entries) {
    List<String> ids = new ArrayList<>();
    for (Entry entry : entries) {
      ids.add(entry.id());
    }
    return ids;
  }

  /** The world that a setup's {@code mission}, or else its {@code arena}, names. */
  public static World worldFor(Setup setup) {
    String kind = setup.has("mission") ? "mission" : "arena";
    List<String> ids = ids(entries(kind));
    return read(kind + "s/", setup.choice(kind, ids.isEmpty() ? "" : ids.get(0), ids));
  }

  /**
   * A world as an arena. One with the row {@code arena NAME} is laid over that bundled arena: its
   * rows come first, and its markers and props are added.
   */
  public static Arena arenaOf(World world) {
    return new Arena(ground(world));
  }

  /** What {@link #arenaOf} reads: the world itself, or the two as one. */
  public static World ground(World world) {
    if (!world.rules().equals(Arena.RULES)) {
      throw new BadInput("This world is for the " + world.rules() + " rules, not for Stackmates.");
    }
    Row under = Row.first(world.rows(), "arena");
    if (under == null) {
      return world;
    }
    List<String> ids = ids(arenas());
    String id = Ids.of(under.text(0));
    if (!ids.contains(id)) {
      throw under.fault("\"" + id + "\" is not one of " + String.join(", ", ids));
    }
    return layOver(world, read(Arena.BUNDLED_FOLDER, id));
  }

  private static World layOver(World top, World under) {
    Area ground = requireNonNull(under.area(under.startArea()));
    List<Item> items = new ArrayList<>(ground.items());
    List<Row> rows = new ArrayList<>(top.rows());
    for (Area area : top.areas()) {
      rows.addAll(area.rows());
      for (Item item : area.items()) {
        if (!(item instanceof Marker || item instanceof Prop)) {
          throw item.label().origin().fault("only markers and props can be added to another arena");
        }
        items.add(item);
      }
    }
    List<Row> tables = new ArrayList<>();
    boolean mission = Row.first(rows, "goal") != null;
    for (Row row : under.rows()) {
      // The arena's own changes to the tables come first, so that those laid over them win.
      if (Content.KEYWORDS.contains(row.keyword())) {
        tables.add(row);
      } else if (!mission || !OF_A_MATCH.contains(row.keyword())) {
        rows.add(row);
      }
    }
    rows.addAll(0, tables);
    Area area = ground.with(items);
    return new World(
        top.name(),
        top.rules(),
        area.id(),
        0,
        List.of(area),
        under.scripts(),
        under.messages(),
        rows);
  }

  private static List<Entry> entries(String kind) {
    List<Entry> entries = new ArrayList<>();
    for (Row row : Row.all(CATALOGUE, kind)) {
      entries.add(new Entry(row.text(0), row.text(1), row.text(2), row.whole(3, 2, 4)));
    }
    return entries;
  }

  static World read(String folder, String id) {
    String file = folder + id + ".world";
    return WorldText.parse(file, Bundled.text(FOLDER + file));
  }
}
