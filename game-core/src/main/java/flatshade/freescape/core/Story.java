package flatshade.freescape.core;

import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;

/** The paragraphs that a world opens and closes with. Game files have none. */
public final class Story {
  private Story() {}

  public static List<String> opening(World world) {
    return paragraphs(world, "opening");
  }

  /** For a game that was won. */
  public static List<String> ending(World world) {
    return paragraphs(world, "ending");
  }

  private static List<String> paragraphs(World world, String keyword) {
    List<String> paragraphs = new ArrayList<>();
    for (Row row : Row.all(world.rows(), keyword)) {
      paragraphs.addAll(row.values());
    }
    return paragraphs;
  }
}
