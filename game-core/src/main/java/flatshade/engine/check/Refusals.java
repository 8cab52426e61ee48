package flatshade.engine.check;

import flatshade.engine.BadInput;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds every row that a game would refuse, where the game itself stops at the first. */
public final class Refusals {
  private static final int MOST = 30;

  private final Findings findings;
  private final Function<Row, List<Row>> standIns;

  /** What the rows that were taken out would have given names to. */
  private final List<String> lostNames = new ArrayList<>();

  private boolean changed;

  /**
   * Begins a search.
   *
   * @param standIns gives what is to take the place of a row that is refused: mostly, nothing
   */
  public Refusals(Findings findings, Function<Row, List<Row>> standIns) {
    this.findings = findings;
    this.standIns = standIns;
  }

  /**
   * Starts a game again and again, each time without the line that it last refused.
   *
   * @return the world that it then accepts; null if there is none
   */
  public @Nullable World find(World written, Consumer<World> start) {
    World world = written;
    for (int tries = 0; tries < MOST; tries++) {
      try {
        start.accept(world);
        return world;
      } catch (BadInput refusal) {
        String message = String.valueOf(refusal.getMessage());
        int line = findings.lineOf(message);
        if (!isEcho(message)) {
          findings.error(message);
        }
        changed = false;
        world = without(world, line);
        if (line == 0 || !changed) {
          return null;
        }
      }
    }
    return null;
  }

  private boolean isEcho(String message) {
    for (String name : lostNames) {
      if (message.contains("named \"" + name + "\"")
          || message.contains("called \"" + name + "\"")
          || message.endsWith(" named " + name)) {
        return true;
      }
    }
    return false;
  }

  private World without(World world, int line) {
    List<Area> areas = new ArrayList<>();
    for (Area area : world.areas()) {
      List<Item> items = new ArrayList<>();
      for (Item item : area.items()) {
        Row kind =
            item instanceof Marker marker
                ? marker.kind()
                : item instanceof Prop prop ? prop.model() : null;
        if (kind == null || !takeOut(kind, line)) {
          items.add(item);
        }
      }
      areas.add(
          new Area(
              area.label(),
              area.scale(),
              area.palette(),
              items,
              area.scripts(),
              without(area.rows(), line)));
    }
    return world.with(areas, without(world.rows(), line));
  }

  private List<Row> without(List<Row> rows, int line) {
    List<Row> kept = new ArrayList<>();
    for (Row row : rows) {
      // A gauge's line also declares its variable, which other rows may name.
      boolean declares = row.keyword().equals("bit") || row.keyword().equals("variable");
      kept.addAll(!declares && takeOut(row, line) ? standIns.apply(row) : List.of(row));
    }
    return kept;
  }

  private boolean takeOut(Row row, int line) {
    if (row.origin().line() != line) {
      return false;
    }
    List<String> values = row.values();
    int named = values.indexOf("named") + 1;
    if (named < values.size()) {
      lostNames.add(values.get(named));
    }
    changed = true;
    return true;
  }
}
