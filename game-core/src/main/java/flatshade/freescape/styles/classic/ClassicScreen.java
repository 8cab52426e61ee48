package flatshade.freescape.styles.classic;

import flatshade.engine.world.LiveItem;
import flatshade.freescape.core.panel.PanelEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The picture with the sights and the lasers drawn over it, ready for a page to show. */
public final class ClassicScreen {
  private static final int LASER_TICKS = 10;
  private static final int SENSOR_SHOT_TICKS = 3;
  private static final int SIGHTS_ARM = 4;
  private static final int ROCK_TICKS = 8;
  private static final int BOLT_TICKS = 12;

  /** How far a bolt leans at each of its joints, from the top of the picture down. */
  private static final int[] BOLT = {0, -5, 2, -3, 5, 0, 4, -2};

  private static final int BOLT_JOINT = 14;

  private final Classic classic;
  private final int[] colours;
  private final int[] shownFor = new int[8];
  private final int width;
  private final int height;
  private int laserTicks;
  private int rockTicks;
  private int boltTicks;
  private int boltHeading;
  private int shotTicks;
  private @Nullable LiveItem shooter;

  public ClassicScreen(Classic classic) {
    this.classic = classic;
    width = classic.simulation().title().lens().width();
    height = classic.simulation().title().lens().height();
    colours = new int[width * height];
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Each pixel as 0xRRGGBB, row by row from the top, as of the last {@link #refresh}. */
  public int[] colours() {
    return colours;
  }

  /** Call after each tick of the game, to pick up its shots. */
  public void tick() {
    laserTicks = Math.max(0, laserTicks - 1);
    shotTicks = Math.max(0, shotTicks - 1);
    rockTicks = Math.max(0, rockTicks - 1);
    boltTicks = Math.max(0, boltTicks - 1);
    List<PanelEvent> events = classic.simulation().panel().events();
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i).kind() == PanelEvent.Kind.LASER) {
        laserTicks = LASER_TICKS;
      } else if (events.get(i).kind() == PanelEvent.Kind.ROCK) {
        rockTicks = ROCK_TICKS;
      } else if (events.get(i).kind() == PanelEvent.Kind.LIGHTNING) {
        boltTicks = BOLT_TICKS;
        boltHeading = events.get(i).number();
      } else if (events.get(i).kind() == PanelEvent.Kind.SENSOR_SHOT) {
        shotTicks = SENSOR_SHOT_TICKS;
        shooter = events.get(i).item();
      }
    }
  }

  /**
   * Brings the colours up to date, and says whether they changed.
   *
   * @param steady whether to leave out the colour changes that scripts flash the view with
   */
  public boolean refresh(boolean steady) {
    boolean ownColours = steady && classic.simulation().busy();
    Picture picture = classic.picture();
    boolean sights = classic.sightsShown() && !classic.simulation().over();
    boolean changed = update(0, picture.refresh());
    changed |= update(1, ownColours ? 0 : classic.simulation().pens().recolouring());
    changed |= update(2, sights ? classic.sightsColumn() : -1);
    changed |= update(3, classic.sightsRow());
    changed |= update(4, Math.min(1, laserTicks));
    changed |= update(5, Math.min(1, shotTicks));
    changed |= update(6, rockTicks);
    changed |= update(7, steady ? 0 : Math.min(1, boltTicks));
    if (changed) {
      List<Integer> own = classic.simulation().state().area().palette().pens();
      for (int i = 0; i < colours.length; i++) {
        int pen = picture.pen(i % width, i / width);
        colours[i] = ownColours && pen >= 0 ? own.get(pen) : picture.rgb(i % width, i / width);
      }
      if (boltTicks > 0 && !steady) {
        drawBolt(picture);
      }
      drawOverlays(picture, sights);
    }
    return changed;
  }

  private boolean update(int index, int value) {
    boolean changed = shownFor[index] != value;
    shownFor[index] = value;
    return changed;
  }

  private void drawOverlays(Picture picture, boolean sights) {
    int x = classic.sightsColumn();
    int y = classic.sightsRow();
    if (laserTicks > 0) {
      beam(picture, 0, height - 5, x, y);
      beam(picture, 4, height - 1, x, y);
      beam(picture, width - 6, height - 1, x, y);
      beam(picture, width - 1, height - 5, x, y);
    }
    if (rockTicks > 0) {
      drawRock(picture, x, y);
    }
    int[] gun = shotTicks > 0 && shooter != null ? picture.pixelOf(shooter) : null;
    for (int side = -3; side <= 3 && gun != null; side += 6) {
      beam(picture, width / 2 - 1 + side, 0, gun[0], gun[1]);
      beam(picture, width / 2 - 1 + side, height - 1, gun[0], gun[1]);
    }
    for (int side = -1; side <= 1 && sights; side += 2) {
      beam(picture, x + 2 * side, y, x + SIGHTS_ARM * side, y);
      beam(picture, x, y + 2 * side, x, y + SIGHTS_ARM * side);
    }
  }

  /** It rises from the foot of the picture to the sights, and dwindles. */
  private void drawRock(Picture picture, int toX, int toY) {
    int left = rockTicks * rockTicks;
    int x = toX + (width / 2 - toX) * left / (ROCK_TICKS * ROCK_TICKS);
    int y = toY + (height - toY) * left / (ROCK_TICKS * ROCK_TICKS);
    int radius = rockTicks + 1;
    for (int down = -radius; down <= radius; down++) {
      for (int right = -radius; right <= radius; right++) {
        int inside = radius * radius - right * right - down * down;
        if (inside >= 0) {
          plot(
              picture,
              x + right,
              y + down,
              inside < 2 * radius || right + down > radius / 2 ? 0 : 0xFFFFFF);
        }
      }
    }
  }

  /** It comes down to the horizon, behind every object. */
  private void drawBolt(Picture picture) {
    int x = width / 2 + boltHeading * width / 80;
    int horizon = SkyPainter.groundRow(classic.simulation());
    for (int i = 1; i < BOLT.length; i++) {
      Raster.line(
          x + BOLT[i - 1],
          horizon - (BOLT.length - i) * BOLT_JOINT,
          x + BOLT[i],
          horizon - (BOLT.length - i - 1) * BOLT_JOINT,
          (row, column, unused) -> {
            if (picture.itemAt(column, row) == null) {
              plot(picture, column, row, 0xFFFFFF);
            }
          });
    }
  }

  /**
   * The original inverts pixels, which vanishes on a chequered stipple and on grey. A white line
   * with a black shadow shows on everything.
   */
  private void beam(Picture picture, int fromX, int fromY, int toX, int toY) {
    boolean steep = Math.abs(toY - fromY) > Math.abs(toX - fromX);
    Raster.line(
        fromX,
        fromY,
        toX,
        toY,
        (row, column, unused) -> {
          plot(picture, column + (steep ? 1 : 0), row + (steep ? 0 : 1), 0x000000);
          plot(picture, column, row, 0xFFFFFF);
        });
  }

  private void plot(Picture picture, int column, int row, int colour) {
    if (picture.contains(column, row)) {
      colours[row * width + column] = colour;
    }
  }
}
