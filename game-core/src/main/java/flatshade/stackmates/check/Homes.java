package flatshade.stackmates.check;

import flatshade.engine.check.Findings;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.TeamColour;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The markers that every team must have. A match stops at the first that is missing; this lists
 * all.
 */
final class Homes {
  private static final List<String> NEEDED = List.of("base", "pad", "drop");

  private Homes() {}

  /** Says whether none is. */
  static boolean findMissing(World world, Findings findings) {
    Area area = Objects.requireNonNull(world.area(world.startArea()));
    List<Row> missing = missing(world, area);
    for (Row row : missing) {
      Marker base = find(area, "base", row.text(0));
      findings.add(
          true,
          base == null ? area.label().origin() : base.label().origin(),
          area,
          base == null ? null : base.position(),
          "team "
              + row.text(0)
              + " has no "
              + row.keyword()
              + " marker; add 'marker "
              + row.keyword()
              + " "
              + row.text(0)
              + " at X Y Z'");
    }
    return missing.isEmpty();
  }

  static boolean areComplete(World world) {
    return missing(world, Objects.requireNonNull(world.area(world.startArea()))).isEmpty();
  }

  /** The world with any that are missing put on its first solid, so that the rest can be read. */
  static World completed(World world) {
    Area area = Objects.requireNonNull(world.area(world.startArea()));
    List<Item> items = new ArrayList<>(area.items());
    Point place = null;
    for (Item item : items) {
      place = place == null && item instanceof Solid ? Findings.middle(item) : place;
    }
    for (Row row : missing(world, area)) {
      items.add(new Marker(Label.of(0), row, place == null ? Point.ZERO : place, 0, true));
    }
    List<Area> areas = new ArrayList<>(world.areas());
    areas.set(areas.indexOf(area), area.with(items));
    return world.with(areas, world.rows());
  }

  private static List<Row> missing(World world, Area area) {
    List<Row> rows = world.rowsWith(area);
    List<Row> missing = new ArrayList<>();
    int teams = Row.first(world.rows(), Vocabulary.BORROWED_GROUND) == null ? teams(area, rows) : 0;
    for (int team = 1; team <= teams; team++) {
      for (String kind : Arena.isBaseless(rows, team) ? List.<String>of() : NEEDED) {
        boolean shared = kind.equals("pad") && find(area, kind, "") != null;
        if (!shared && find(area, kind, Integer.toString(team)) == null) {
          missing.add(Row.ofNumbers(kind, team));
        }
      }
    }
    return missing;
  }

  /** As many as any marker, or a mission's rows, speak of. */
  private static int teams(Area area, List<Row> rows) {
    int sides =
        Row.first(rows, "goal") == null
            ? 2
            : 1 + Math.max(1, Row.all(rows, "rival").size()) + Row.all(rows, "ally").size();
    int teams = Math.min(sides, TeamColour.ALL.size());
    for (int team = teams + 1; team <= TeamColour.ALL.size(); team++) {
      for (String kind : NEEDED) {
        teams = find(area, kind, Integer.toString(team)) == null ? teams : team;
      }
    }
    return teams;
  }

  /** An empty team means a marker that is for all. */
  private static @Nullable Marker find(Area area, String kind, String team) {
    for (Item item : area.items()) {
      if (item instanceof Marker marker && marker.kind().keyword().equals(kind)) {
        List<String> values = marker.kind().values();
        if (values.isEmpty()
            ? team.isEmpty()
            : Numbers.parse(values.get(0)) == Numbers.parse(team)) {
          return marker;
        }
      }
    }
    return null;
  }
}
