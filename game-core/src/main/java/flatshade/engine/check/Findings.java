package flatshade.engine.check;

import flatshade.engine.BadInput;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a check has found. An error spoils the game; a warning is probably not what was meant. */
public final class Findings {
  /** More than this many of a kind would not be read. */
  static final int MOST = 200;

  private final Set<String> errors = new LinkedHashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  public List<String> errors() {
    return List.copyOf(errors);
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  public void error(String message) {
    if (errors.size() < MOST) {
      errors.add(message);
    }
  }

  public void warn(String message) {
    if (warnings.size() < MOST) {
      warnings.add(message);
    }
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

  /** A message that starts with the file and line, or for a game file with the area. */
  public static String at(Origin origin, Area area, String cause) {
    return origin.line() > 0 ? origin.describe(cause) : describe(area) + ": " + cause;
  }

  public static String describe(Area area) {
    return "area " + (area.name().isEmpty() ? area.id() : "'" + area.name() + "'");
  }

  public static String describe(Item item) {
    String name = item.label().name();
    String kind =
        item instanceof Entrance
            ? "entrance "
            : item instanceof Animation ? "animation " : "object ";
    return kind + (name.isEmpty() ? item.id() : "'" + name + "'");
  }
}
