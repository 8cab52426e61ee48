package flatshade.engine.world.text.syntax;

import flatshade.engine.Names;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Shape;
import java.util.ArrayList;
import java.util.List;

/** The words and naming rules that reading and writing must agree on. */
public final class Vocabulary {
  public static final String MAGIC = "flatshade";
  public static final int VERSION = 1;

  /** In the order of {@link Direction}. */
  public static final List<String> DIRECTIONS =
      List.of("west", "east", "down", "up", "south", "north");

  /** Words that can follow an object's keyword directly, and so cannot be its name. */
  public static final List<String> OPENERS =
      List.of("at", "from", "corners", "id", "named", "with");

  /** In the order of {@link flatshade.engine.world.Leg.Pace}. */
  public static final List<String> PACES = List.of("evenly", "speeding", "slowing", "smoothly");

  /** The words in sky rows that are never colours. */
  public static final List<String> SKY_WORDS =
      List.of("none", "colour", "height", "count", "facing", "up", "size", "ring");

  /** A pattern's digits, each of which picks one of the colours before it. */
  public static final String PATTERN_DIGITS = "0123456789abcdefghijklmnopqrstuv";

  /** The rows whose first value names a variable, and a bit. */
  public static final String GAUGE = "gauge";

  public static final String THING = "thing";

  /** The row that names another world to be played on. With it, a world needs no area. */
  public static final String BORROWED_GROUND = "arena";

  private Vocabulary() {}

  public static String word(Direction direction) {
    return DIRECTIONS.get(direction.ordinal());
  }

  /** The keyword that a solid of this shape is written with. */
  public static String word(Shape shape) {
    if (shape instanceof Shape.Polygon polygon) {
      return polygon.corners().size() == 2 ? "line" : "polygon";
    }
    return shape instanceof Shape.Pyramid ? "pyramid" : shape.flat() ? "rectangle" : "box";
  }

  /** Whether a word of a row is looked up as a colour's name. */
  public static boolean mayBeColour(String word, String previous, boolean inSkyRow) {
    return inSkyRow ? !SKY_WORDS.contains(word) : previous.equals("colour");
  }

  /**
   * The folded names that reach an object: {@code hut.door} is reached by that and by {@code hut}.
   */
  public static List<String> groups(String path) {
    List<String> groups = new ArrayList<>();
    String key = Names.fold(path);
    for (int end = key.length(); end > 0; end = key.lastIndexOf('.', end - 1)) {
      groups.add(key.substring(0, end));
    }
    return groups;
  }
}
