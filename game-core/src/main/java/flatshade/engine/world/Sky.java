package flatshade.engine.world;

import flatshade.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * What is seen beyond an area's objects, infinitely far away. Colours are 0xRRGGBB and angles are
 * in degrees.
 *
 * @param bands from overhead down to the horizon; empty leaves the palette's background
 * @param ground bands below the horizon, from far to near; empty leaves the palette's background
 * @param hills from the farthest range to the nearest
 */
public record Sky(
    List<Integer> bands,
    List<Integer> ground,
    int stars,
    int starColour,
    List<Hills> hills,
    List<Planet> planets) {
  public static final Sky NONE = new Sky(List.of(), List.of(), 0, 0, List.of(), List.of());

  /** The keywords of the rows that describe a sky, and its {@link Light}. */
  public static final List<String> ROWS =
      List.of("sky", "ground", "stars", "hills", "planet", "sun", "glow");

  /** The most bands, ranges or planets. */
  public static final int MOST = 16;

  /** A ring of peaks, the tallest of which reach {@code height} above the horizon. */
  public record Hills(int colour, int height, int count) {}

  /**
   * A ball, {@code size} across, at a heading and {@code up} above the horizon.
   *
   * @param ring its ring's colour, or -1 if it has none, or {@link #DISC}
   */
  public record Planet(int colour, int facing, int up, int size, int ring) {
    /** In place of a ring: it is one flat colour, as a sun or what hides it is. */
    public static final int DISC = -2;
  }

  /** Reads every area's sky now, so that a mistake in one cannot stop a game that has begun. */
  public static void check(World world) {
    for (Area area : world.areas()) {
      of(world, area);
      Light.of(world, area, false);
    }
  }

  /** Reads an area's sky rows, or for each keyword that it lacks, the world's. */
  public static Sky of(World world, Area area) {
    Row own = Row.first(area.rows(), "sky");
    if (own != null && isNone(own)) {
      return NONE;
    }
    int stars = 0;
    int starColour = 0xFFFFFF;
    for (Row row : rows(world, area, "stars")) {
      stars = row.whole(0, 0, 2000);
      row.allowOptions(1, List.of("colour"));
      starColour = colour(row, "colour", starColour);
    }
    List<Hills> hills = new ArrayList<>();
    for (Row row : rows(world, area, "hills")) {
      row.allowOptions(1, List.of("height", "count"));
      hills.add(
          new Hills(row.colour(0), row.option("height", 1, 45, 5), row.option("count", 3, 90, 16)));
    }
    List<Planet> planets = new ArrayList<>();
    for (Row row : rows(world, area, "planet")) {
      row.allowOptions(1, List.of("facing", "up", "size", "ring"));
      planets.add(
          new Planet(
              row.colour(0),
              row.option("facing", -360, 360, 0),
              row.option("up", -45, 90, 20),
              row.option("size", 1, 90, 14),
              colour(row, "ring", -1)));
    }
    return new Sky(
        bands(world, area, "sky"), bands(world, area, "ground"), stars, starColour, hills, planets);
  }

  private static List<Integer> bands(World world, Area area, String keyword) {
    List<Integer> bands = new ArrayList<>();
    for (Row row : rows(world, area, keyword)) {
      if (row.values().size() > MOST) {
        throw row.fault("has more than " + MOST + " bands");
      }
      bands.clear();
      for (int i = 0; i < row.values().size(); i++) {
        // Game files give a material's number, where 0 is none.
        if (Double.isNaN(Numbers.parse(row.text(i)))) {
          bands.add(row.colour(i));
        } else if (row.whole(i, 0, area.palette().materials().size()) > 0) {
          bands.add(area.palette().colour(Numbers.floor(row.number(i))));
        }
      }
    }
    return bands;
  }

  static List<Row> rows(World world, Area area, String keyword) {
    List<Row> rows = Row.all(area.rows(), keyword);
    if (rows.isEmpty()) {
      rows = Row.all(world.rows(), keyword);
    }
    if (rows.size() > MOST) {
      throw rows.get(MOST).fault("there can be only " + MOST + " of these rows");
    }
    return !rows.isEmpty() && isNone(rows.get(rows.size() - 1)) ? List.of() : rows;
  }

  private static boolean isNone(Row row) {
    return row.text(0).equals("none");
  }

  private static int colour(Row row, String option, int otherwise) {
    int index = row.values().indexOf(option);
    return index < 0 ? otherwise : row.colour(index + 1);
  }
}
