package flatshade.freescape.core;

import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code hint} rows: one or more texts, each plainer than the last, then any conditions. */
public final class Hints {
  /** The words that end a row's texts. */
  public static final List<String> CONDITIONS =
      List.of(
          "visible",
          "hidden",
          "safe",
          "unsafe",
          "jet",
          "probe",
          "bit",
          "no-bit",
          "sectors",
          "carrying",
          "lacking");

  private final Simulation simulation;
  private final Area area;
  private final Row row;
  private int next;

  private Hints(Simulation simulation, Area area, Row row) {
    this.simulation = simulation;
    this.area = area;
    this.row = row;
    next = texts(row);
  }

  /**
   * What to tell a stuck player, gentlest first: the texts of the first row that applies, in this
   * area or else in the world, and of any later rows with the same conditions. May be empty.
   */
  public static List<String> now(Simulation simulation) {
    return now(simulation, "hint");
  }

  /** The same, for rows of the same form under another keyword. */
  public static List<String> now(Simulation simulation, String keyword) {
    Area area = simulation.state().area();
    List<String> hints = choose(simulation, keyword, area, true);
    return hints.isEmpty() ? choose(simulation, keyword, area, false) : hints;
  }

  /** Reads every row once, so that a mistake shows when the world is opened. */
  static void check(Simulation simulation, String keyword) {
    for (Area area : simulation.world().areas()) {
      choose(simulation, keyword, area, true);
    }
    choose(simulation, keyword, simulation.state().area(), false);
  }

  private static List<String> choose(
      Simulation simulation, String keyword, Area area, boolean local) {
    List<String> hints = new ArrayList<>();
    List<String> chosen = null;
    for (Row row : Row.all(local ? area.rows() : simulation.world().rows(), keyword)) {
      int texts = texts(row);
      List<String> conditions = row.values().subList(texts, row.values().size());
      if (new Hints(simulation, area, row).applies(local)
          && (chosen == null || chosen.equals(conditions))) {
        chosen = conditions;
        hints.addAll(row.values().subList(0, texts));
      }
    }
    return hints;
  }

  private static int texts(Row row) {
    int count = 0;
    while (count < row.values().size() && !CONDITIONS.contains(row.text(count))) {
      count++;
    }
    if (count == 0) {
      throw row.fault("needs its text, in quotes, before any conditions");
    }
    return count;
  }

  private boolean applies(boolean local) {
    boolean all = true;
    while (next < row.values().size()) {
      String word = row.text(next++);
      all &=
          switch (word) {
            case "visible", "hidden" -> isVisible(local) == word.equals("visible");
            case "safe", "unsafe" ->
                simulation.rules().solved(areaMeant().id()) == word.equals("safe");
            case "jet", "probe" -> simulation.player().flying() == word.equals("jet");
            case "bit", "no-bit", "carrying", "lacking" ->
                simulation.state().bit(References.bit(simulation.world(), row, next++))
                    == (word.equals("bit") || word.equals("carrying"));
            case "sectors" -> simulation.rules().progress() >= row.whole(next++, 0, 255);
            default ->
                throw row.fault(
                    "expected one of " + String.join(", ", CONDITIONS) + "; not " + word);
          };
    }
    return all;
  }

  private boolean isVisible(boolean local) {
    int object = next++;
    if (!local && !namesArea()) {
      throw row.fault("outside an area, an object needs \"in AREA\" after it");
    }
    Area holder = areaMeant();
    LiveItem item = simulation.state().find(holder.id(), References.item(holder, row, object).id());
    return item != null && item.visible();
  }

  private boolean namesArea() {
    return next < row.values().size() && row.text(next).equals("in");
  }

  private Area areaMeant() {
    if (!namesArea()) {
      return area;
    }
    next += 2;
    return References.area(simulation.world(), row, next - 1);
  }
}
