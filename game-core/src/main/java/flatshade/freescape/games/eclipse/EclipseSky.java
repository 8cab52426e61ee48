package flatshade.freescape.games.eclipse;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sky of an area with an {@code eclipse FACING} row, as the moon closes on the sun. */
final class EclipseSky {
  static final String ROW = "eclipse";

  static final int DUSK_SECONDS = 15 * 60;
  private static final int DARK_SECONDS = 10;

  /** In degrees, as are the heights and sizes. */
  private static final int FIRST_GAP = 24;

  private static final int UP = 11;
  private static final int SUN_SIZE = 10;
  private static final int MOON_SIZE = 9;
  private static final int SUN = 0xFFFFE8;
  private static final int MOON = 0x181420;
  private static final int DAY = 0x58A8E8;

  /** The share of their brightness that colours keep by day, at dusk and in the dark. */
  private static final int[] PERCENT = {100, 55, 20};

  private final World world;
  private @Nullable Sky sky;
  private int madeFor = Integer.MIN_VALUE;
  private int madeIn = -1;

  EclipseSky(World world) {
    this.world = world;
    for (Area area : world.areas()) {
      facing(Row.first(area.rows(), ROW));
    }
  }

  private static int facing(@Nullable Row row) {
    return row == null || row.values().isEmpty() ? 0 : row.whole(0, -360, 360);
  }

  /**
   * The same object until it would look different; null in an area with no eclipse.
   *
   * @param secondsLeft until the eclipse is total; less than 0 once it has passed
   */
  @Nullable Sky in(Area area, int secondsLeft, int secondsInAll) {
    int seconds = Math.abs(secondsLeft);
    int gloom = seconds <= DARK_SECONDS ? 2 : seconds <= DUSK_SECONDS ? 1 : 0;
    int gap =
        gloom == 2 ? 0 : Math.max(1, Numbers.round((double) FIRST_GAP * seconds / secondsInAll));
    gap = secondsLeft < 0 ? -gap : gap;
    if (madeIn != area.id() || madeFor != 3 * gap + gloom) {
      madeIn = area.id();
      madeFor = 3 * gap + gloom;
      Row row = Row.first(area.rows(), ROW);
      sky = row == null ? null : make(Sky.of(world, area), facing(row), gap, gloom);
    }
    return sky;
  }

  private static Sky make(Sky written, int facing, int gap, int gloom) {
    return new Sky(
        dimmed(written.bands().isEmpty() ? List.of(DAY) : written.bands(), gloom),
        dimmed(written.ground(), gloom),
        gloom == 2 ? 400 : 0,
        0xFFFFFF,
        written.hills(),
        List.of(
            new Sky.Planet(SUN, facing, UP, SUN_SIZE, Sky.Planet.DISC),
            new Sky.Planet(MOON, facing + gap, UP, MOON_SIZE, Sky.Planet.DISC)));
  }

  private static List<Integer> dimmed(List<Integer> colours, int gloom) {
    List<Integer> dimmed = new ArrayList<>();
    for (int colour : colours) {
      dimmed.add(Rgb.mix(0, colour, PERCENT[gloom]));
    }
    return dimmed;
  }
}
