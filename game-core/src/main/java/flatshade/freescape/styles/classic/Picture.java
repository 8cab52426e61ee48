package flatshade.freescape.styles.classic;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Material;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Sky;
import flatshade.engine.world.Solid;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The view as the original draws it, without sights. Columns and rows count from 0 at the top left.
 * Call {@link #refresh} before reading.
 */
public final class Picture {
  private final Simulation simulation;
  private final int width;
  private final int height;
  private final Raster raster;

  /** A pen, or the complement of an RGB colour, which only skies use. */
  private final int[] pixels;

  private final @Nullable LiveItem[] owners;
  private final List<Figure> figures = new ArrayList<>();
  private final double[] drawnFor = new double[7];
  private @Nullable Sky sky;
  private int revision;

  public Picture(Simulation simulation) {
    this.simulation = simulation;
    width = simulation.title().lens().width();
    height = simulation.title().lens().height();
    raster = new Raster(height);
    pixels = new int[width * height];
    owners = new LiveItem[width * height];
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Redraws if the player or the world has changed. Gives a number that goes up when it does. */
  public int refresh() {
    Player player = simulation.player();
    boolean changed = update(0, player.x());
    changed |= update(1, player.y());
    changed |= update(2, player.z());
    changed |= update(3, player.yaw());
    changed |= update(4, player.pitch());
    changed |= update(5, player.roll());
    changed |= update(6, simulation.state().revision());
    changed |= !Objects.equals(sky, simulation.rules().sky());
    sky = simulation.rules().sky();
    if (changed) {
      draw();
      revision++;
    }
    return revision;
  }

  /** An index into the area's pens; negative for a pixel of a sky, which has its own colours. */
  public int pen(int column, int row) {
    return pixels[row * width + column];
  }

  /** As 0xRRGGBB, after any SPFX. */
  public int rgb(int column, int row) {
    int pen = pen(column, row);
    return pen < 0 ? ~pen : simulation.pens().colour(pen);
  }

  /** What a shot at a pixel hits. It passes through faces that are not drawn. */
  public @Nullable LiveItem itemAt(int column, int row) {
    if (!contains(column, row)) {
      return null;
    }
    LiveItem painted = owners[row * width + column];
    if (!simulation.title().lateEngine()) {
      return painted;
    }
    // The late engine tests outlines, which its filler follows only to within a pixel or so.
    for (int i = figures.size() - 1; i >= 0; i--) {
      Figure figure = figures.get(i);
      for (Figure.Patch patch : figure.patches) {
        if (patch.isLine() ? figure.item.equals(painted) : patch.holds(column + 1, height - row)) {
          return figure.item;
        }
      }
    }
    return null;
  }

  /** The objects that were drawn, from far to near. */
  public List<LiveItem> drawn() {
    List<LiveItem> items = new ArrayList<>();
    for (Figure figure : figures) {
      items.add(figure.item);
    }
    return items;
  }

  /** A sensor's pixel as column and row, or null if it is not in the view. */
  int @Nullable [] pixelOf(LiveItem sensor) {
    for (Figure figure : figures) {
      if (figure.item.equals(sensor)) {
        int[] outline = figure.patches.get(0).outline();
        int[] pixel = {outline[0] - 1, height - outline[1]};
        return contains(pixel[0], pixel[1]) ? pixel : null;
      }
    }
    return null;
  }

  public boolean contains(int column, int row) {
    return column >= 0 && column < width && row >= 0 && row < height;
  }

  private boolean update(int index, double value) {
    boolean changed = drawnFor[index] != value;
    drawnFor[index] = value;
    return changed;
  }

  private void draw() {
    Projection camera = new Projection(simulation.player(), simulation.title());
    figures.clear();
    for (LiveItem item : simulation.state().present()) {
      if (item.item() instanceof Solid ? item.visible() : simulation.sensors().watching(item)) {
        Figure figure = new Figure(item, camera);
        if (!figure.patches.isEmpty()) {
          figures.add(figure);
        }
      }
    }
    if (camera.late) {
      // It lists the shared objects first, which settles ties in the sort.
      figures.sort((one, other) -> Boolean.compare(other.item.shared(), one.item.shared()));
    }
    Figure.sort(figures);
    SkyPainter.paint(simulation, pixels);
    Arrays.fill(owners, null);
    for (Figure figure : figures) {
      for (Figure.Patch patch : figure.patches) {
        paint(figure.item, patch);
      }
    }
  }

  private void paint(LiveItem item, Figure.Patch patch) {
    // A shared object can name a material that this area's palette lacks.
    List<Material> materials = simulation.state().area().palette().materials();
    if (patch.material() > materials.size()) {
      return;
    }
    Material material = materials.get(patch.material() - 1);
    // The original's test for hitting a line can be a pixel off the line that it draws.
    int reach = patch.isLine() && !(item.item() instanceof Sensor) ? 1 : 0;
    Raster.Brush brush =
        (y, fromX, toX) -> {
          int row = height - y;
          for (int column = Math.max(0, fromX - 1); column < toX && row < height; column++) {
            pixels[row * width + column] = material.pen(column, y);
            claim(item, column, row, reach);
          }
        };
    if (simulation.title().lateEngine()) {
      SlopeRaster.fill(patch.outline(), width, brush);
    } else {
      raster.fill(patch.outline(), brush);
    }
  }

  private void claim(LiveItem item, int column, int row, int reach) {
    for (int y = row - reach; y <= row + reach; y++) {
      for (int x = column - reach; x <= column + reach; x++) {
        if (contains(x, y)) {
          owners[y * width + x] = item;
        }
      }
    }
  }
}
