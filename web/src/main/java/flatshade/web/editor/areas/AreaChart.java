package flatshade.web.editor.areas;

import static java.util.Objects.requireNonNull;

import flatshade.engine.check.Findings;
import flatshade.engine.check.Step;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A world's areas on a grid, each on the side of its neighbour that the door to it is on. */
final class AreaChart {
  /**
   * A {@code goto} from one area to another.
   *
   * @param owner the object that has it; null in the area's own script
   */
  record Door(Area from, Area to, @Nullable Item owner) {}

  /** Columns run east, and rows south. */
  record Cell(int column, int row) {}

  final List<Door> doors = new ArrayList<>();

  /** By the areas' ids. */
  final Map<Integer, Cell> cells = new LinkedHashMap<>();

  /** The ids of the areas that some way leads to from the start. */
  final Set<Integer> reached = new LinkedHashSet<>();

  private final Set<Cell> taken = new LinkedHashSet<>();
  private final Map<Integer, List<Door>> exits = new LinkedHashMap<>();

  AreaChart(World world) {
    List<Integer> fromAnywhere = new ArrayList<>(List.of(world.startArea()));
    for (Step step : Step.all(world)) {
      Area to =
          step.opcode() == Opcode.GOTO
              ? world.area(step.instruction().operand(Operand.AREA))
              : null;
      Area from = step.home();
      if (to != null && (from == null || from.id() == Area.SHARED)) {
        fromAnywhere.add(to.id());
      } else if (to != null && from != null && from.id() != to.id()) {
        Door door = new Door(from, to, step.owner());
        doors.add(door);
        exits.computeIfAbsent(from.id(), id -> new ArrayList<>()).add(door);
      }
    }
    Row ending = Row.first(world.rows(), "end-area");
    Area last =
        ending == null || ending.values().isEmpty() ? null : world.areaNamed(ending.text(0));
    if (last != null) {
      fromAnywhere.add(last.id());
    }
    fromAnywhere.forEach(this::spreadFrom);
    reached.addAll(cells.keySet());
    for (Area area : world.areas()) {
      if (area.id() != Area.SHARED) {
        spreadFrom(area.id());
      }
    }
  }

  List<Door> doorsFrom(int area) {
    return exits.getOrDefault(area, List.of());
  }

  boolean leads(int from, int to) {
    for (Door door : doorsFrom(from)) {
      if (door.to.id() == to) {
        return true;
      }
    }
    return false;
  }

  private void spreadFrom(int first) {
    if (cells.containsKey(first)) {
      return;
    }
    put(first, new Cell(0, 0));
    List<Integer> queue = new ArrayList<>(List.of(first));
    for (int i = 0; i < queue.size(); i++) {
      Cell here = requireNonNull(cells.get(queue.get(i)));
      for (Door door : doorsFrom(queue.get(i))) {
        if (!cells.containsKey(door.to.id())) {
          Cell side = sideOf(door);
          put(door.to.id(), new Cell(here.column + side.column, here.row + side.row));
          queue.add(door.to.id());
        }
      }
    }
  }

  /** Takes the free cell that is nearest to the one wanted. */
  private void put(int area, Cell wanted) {
    for (int reach = 0; ; reach++) {
      for (int across = 0; across <= 2 * reach; across++) {
        int column = across % 2 == 0 ? -across / 2 : (across + 1) / 2;
        int rows = reach - Math.abs(column);
        for (int row : new int[] {rows, -rows}) {
          Cell cell = new Cell(wanted.column + column, wanted.row + row);
          if (taken.add(cell)) {
            cells.put(area, cell);
            return;
          }
        }
      }
    }
  }

  private static Cell sideOf(Door door) {
    Point at = Findings.middle(door.owner);
    if (at == null) {
      return new Cell(0, 1);
    }
    Point low = at;
    Point high = at;
    for (Item item : door.from.items()) {
      for (int axis = 0; item instanceof Solid && axis < 3; axis += 2) {
        low = low.with(axis, Math.min(low.on(axis), item.position().on(axis)));
        high =
            high.with(
                axis, Math.max(high.on(axis), item.position().on(axis) + item.size().on(axis)));
      }
    }
    double east = (at.x() - low.x() + 0.5) / (high.x() - low.x() + 1) - 0.5;
    double north = (at.z() - low.z() + 0.5) / (high.z() - low.z() + 1) - 0.5;
    return Math.abs(east) > Math.abs(north)
        ? new Cell(east > 0 ? 1 : -1, 0)
        : new Cell(0, north > 0 ? -1 : 1);
  }
}
