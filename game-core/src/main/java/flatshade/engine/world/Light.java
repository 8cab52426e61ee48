package flatshade.engine.world;

import java.util.ArrayList;
import java.util.List;

/**
 * How an area asks to be lit, where it is lit at all. Angles are in degrees.
 *
 * @param shadows whether there is a sun to cast them
 * @param facing the sun's heading
 * @param up its height above the horizon
 * @param glows objects with a face in one of these colours shine
 */
public record Light(boolean shadows, int facing, int up, List<Integer> glows) {
  /** Where {@code shade} supposes it to be. */
  private static final int USUAL_FACING = 125;

  private static final int USUAL_UP = 36;
  private static final int INDOOR_UP = 72;

  /** Reads an area's {@code sun} and {@code glow} rows, or for each that it lacks, the world's. */
  public static Light of(World world, Area area, boolean indoors) {
    int facing = USUAL_FACING;
    int up = indoors ? INDOOR_UP : USUAL_UP;
    for (Row row : Sky.rows(world, area, "sun")) {
      row.allowOptions(0, List.of("facing", "up"));
      facing = row.option("facing", -360, 360, facing);
      up = row.option("up", 10, 90, up);
    }
    List<Integer> glows = new ArrayList<>();
    for (Row row : Sky.rows(world, area, "glow")) {
      for (int i = 0; i < Math.max(1, row.values().size()); i++) {
        glows.add(row.colour(i));
      }
    }
    boolean written =
        Row.first(area.rows(), "sun") != null || Row.first(world.rows(), "sun") != null;
    return new Light(!written || !Sky.rows(world, area, "sun").isEmpty(), facing, up, glows);
  }
}
