package flatshade.engine.check;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the checks of one world have found, each thing once. */
public final class Findings {
  /** More than this many of a kind would not be read. */
  private static final int MOST = 200;

  private final String file;
  private final Map<String, Finding> errors = new LinkedHashMap<>();
  private final Map<String, Finding> warnings = new LinkedHashMap<>();

  /** Takes what messages call the text. */
  public Findings(String file) {
    this.file = file;
  }

  /** The errors, and then the warnings. */
  public List<Finding> all() {
    List<Finding> all = new ArrayList<>(errors.values());
    all.addAll(warnings.values());
    return all;
  }

  public List<String> errors() {
    return List.copyOf(errors.keySet());
  }

  public List<String> warnings() {
    return List.copyOf(warnings.keySet());
  }

  /** Whether there is no room for more warnings, so that looking for them is wasted. */
  public boolean isFull() {
    return warnings.size() == MOST;
  }

  public void warn(Origin origin, String cause) {
    add(false, origin, null, null, cause);
  }

  /** Of something in an area that has no place there, or not one that is known. */
  public void warn(Origin origin, @Nullable Area area, String cause) {
    add(false, origin, area, null, cause);
  }

  /** Of an instruction, which is placed where its object is. */
  public void warn(Origin origin, Step step, String cause) {
    add(false, origin, step.home(), middle(step.owner()), cause);
  }

  /** The cause follows the object's name. */
  public void warnThat(Area area, Item item, String cause) {
    warn(area, item, describe(item) + " " + cause);
  }

  public void warn(Area area, Item item, String cause) {
    add(false, item.label().origin(), area, middle(item), cause);
  }

  public void add(
      boolean error, Origin origin, @Nullable Area area, @Nullable Point place, String cause) {
    add(error, origin, area, place, null, cause);
  }

  /** The same, for a place that can be walked towards only as far as {@code reached}. */
  public void add(
      boolean error,
      Origin origin,
      @Nullable Area area,
      @Nullable Point place,
      @Nullable Point reached,
      String cause) {
    String message =
        origin.line() > 0 || area == null ? origin.describe(cause) : describe(area) + ": " + cause;
    int line = origin.file().equals(file) ? origin.line() : 0;
    Map<String, Finding> kind = error ? errors : warnings;
    if (kind.size() < MOST) {
      kind.putIfAbsent(
          message,
          new Finding(
              error,
              line,
              cause,
              message,
              area == null ? Finding.NO_AREA : area.id(),
              place,
              reached));
    }
  }

  /** Notes a reader's refusal, which begins with the file and line if it has them. */
  public void error(String refusal) {
    int line = lineOf(refusal);
    Origin origin = new Origin(file, line);
    add(true, origin, null, null, refusal.substring(origin.describe("").length()));
  }

  /** The line of this text that a refusal names; 0 if it names none. */
  int lineOf(String refusal) {
    int end = refusal.startsWith(file + ":") ? refusal.indexOf(": ", file.length() + 1) : -1;
    double line = end < 0 ? 0 : Numbers.parse(refusal.substring(file.length() + 1, end));
    return line > 0 ? Numbers.floor(line) : 0;
  }

  /** Runs a step that reads rows. False, with its complaint noted as an error, if it refuses. */
  public boolean attempt(Runnable step) {
    try {
      step.run();
      return true;
    } catch (BadInput refusal) {
      error(String.valueOf(refusal.getMessage()));
      return false;
    }
  }

  /** Gives each finding that has no place that of the first object on its line, if there is one. */
  public void locate(World world) {
    Map<Integer, Finding> byLine = new LinkedHashMap<>();
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        int line = item.label().origin().line();
        byLine.putIfAbsent(line, new Finding(false, line, "", "", area.id(), middle(item), null));
      }
    }
    for (Map<String, Finding> kind : List.of(errors, warnings)) {
      for (Finding found : new ArrayList<>(kind.values())) {
        Finding there =
            found.line() == 0 || found.place() != null ? null : byLine.get(found.line());
        if (there != null) {
          kind.put(
              found.message(),
              new Finding(
                  found.error(),
                  found.line(),
                  found.cause(),
                  found.message(),
                  there.area(),
                  there.place(),
                  null));
        }
      }
    }
  }

  /** Null for what has no place. */
  public static @Nullable Point middle(@Nullable Item item) {
    if (item == null || item instanceof Animation || item instanceof Assembly) {
      return null;
    }
    return item.position().plus(item.size().half());
  }

  public static String describe(Area area) {
    return "area " + (area.name().isEmpty() ? area.id() : "'" + area.name() + "'");
  }

  public static String describe(Item item) {
    if (item instanceof Marker marker) {
      List<String> values = marker.kind().values();
      return marker.kind().keyword() + (values.isEmpty() ? "" : " " + values.get(0));
    }
    String name = item.label().name();
    String kind =
        item instanceof Entrance
            ? "entrance "
            : item instanceof Animation ? "animation " : "object ";
    return kind + (name.isEmpty() ? item.id() : "'" + name + "'");
  }
}
