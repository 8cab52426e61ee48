package flatshade.freescape.styles.classic;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.world.Area;
import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sky;
import flatshade.freescape.core.Lens;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import java.util.Arrays;
import java.util.List;

/** Paints what lies behind an area's objects, in the pixel values of {@link Picture}. */
final class SkyPainter {
  /** Castle Master's horizon: its row from the bottom when level, and its shift for 5 degrees. */
  private static final int HORIZON = 59;

  private static final int HORIZON_SHIFT = 11;

  /** How many pixels its hills slide by for 5 degrees. */
  private static final int SKYLINE_SLIDE = 16;

  /** The sky's bands share this many degrees above the horizon, and the ground's as many below. */
  private static final int BANDED_DEGREES = 30;

  /** Stars are scattered over a grid of half degrees; this is how many places that has. */
  private static final int STAR_PLACES = 720 * 180;

  private SkyPainter() {}

  static void paint(Simulation simulation, int[] pixels) {
    int above = material(simulation, "sky");
    int below = material(simulation, "ground");
    Sky changing = simulation.rules().sky();
    Sky sky = changing != null ? changing : Sky.of(simulation.world(), simulation.state().area());
    Arrays.fill(pixels, simulation.state().area().palette().background());
    if (above > 0 && below > 0 && changing == null) {
      paintHorizon(simulation, above, below, pixels);
    } else if (!sky.equals(Sky.NONE)) {
      paintSky(simulation, sky, pixels);
    }
  }

  /** The material that an area's row names, as in game files; 0 if it gives colours instead. */
  private static int material(Simulation simulation, String keyword) {
    Area area = simulation.state().area();
    Row row = Row.first(area.rows(), keyword);
    double number = row == null || row.values().size() != 1 ? 0 : Numbers.parse(row.text(0));
    return number <= area.palette().materials().size() ? Numbers.floor(number) : 0;
  }

  /** The first row below Castle Master's horizon, which may be outside the picture. */
  static int groundRow(Simulation simulation) {
    int pitch =
        Numbers.round(Angle.signed(simulation.player().pitch()) / FixedPoint.DEGREES_PER_STEP);
    return simulation.title().lens().height() - HORIZON - HORIZON_SHIFT * pitch;
  }

  private static void paintHorizon(Simulation simulation, int sky, int ground, int[] pixels) {
    Lens lens = simulation.title().lens();
    Palette palette = simulation.state().area().palette();
    int groundRow = groundRow(simulation);
    for (int row = 0; row < lens.height(); row++) {
      int y = lens.height() - row;
      Material material = palette.material(row >= groundRow ? ground : sky);
      for (int column = 0; column < lens.width(); column++) {
        pixels[row * lens.width() + column] = material.pen(column, y + 1);
      }
    }
    paintHills(simulation, groundRow, pixels);
  }

  /**
   * Stands hills on the ground's top row. An area's {@code skyline} row draws them, a value for
   * each row of pixels; without one they are the peaks of its {@code hills}.
   */
  private static void paintHills(Simulation simulation, int groundRow, int[] pixels) {
    Lens lens = simulation.title().lens();
    Area area = simulation.state().area();
    Row skyline = Row.first(area.rows(), "skyline");
    List<Sky.Hills> ranges = Sky.of(simulation.world(), area).hills();
    int slide =
        FixedPoint.snap(simulation.player().yaw()) / FixedPoint.DEGREES_PER_STEP * SKYLINE_SLIDE;
    int ink = area.palette().material(Math.min(2, area.palette().materials().size())).pen(0, 0);
    for (int row = 0; row < Math.min(groundRow, lens.height()); row++) {
      int up = groundRow - row;
      for (int column = 0; column < lens.width(); column++) {
        if (skyline != null && up <= skyline.values().size()) {
          String line = skyline.text(skyline.values().size() - up);
          if (!line.isEmpty() && line.charAt((column + slide) % line.length()) != '.') {
            pixels[row * lens.width() + column] = ink;
          }
        } else if (skyline == null) {
          double heading = (double) (column + slide) * FixedPoint.DEGREES_PER_STEP / SKYLINE_SLIDE;
          int colour =
              hill(
                  ranges,
                  Angle.wrap(heading),
                  (double) up * FixedPoint.DEGREES_PER_STEP / HORIZON_SHIFT);
          if (colour >= 0) {
            pixels[row * lens.width() + column] = ~colour;
          }
        }
      }
    }
  }

  private static void paintSky(Simulation simulation, Sky sky, int[] pixels) {
    Lens lens = simulation.title().lens();
    Player player = simulation.player();
    double perColumn = 2.0 * lens.depth() / lens.across() / lens.width();
    double perRow = 2.0 * lens.depth() / FixedPoint.ONE / lens.height();
    double sinRoll = Angle.sin(player.roll());
    double cosRoll = Angle.cos(player.roll());
    double sinPitch = Angle.sin(player.pitch());
    double cosPitch = Angle.cos(player.pitch());
    for (int row = 0; row < lens.height(); row++) {
      for (int column = 0; column < lens.width(); column++) {
        double right = (column + 1 - lens.width() / 2.0) * perColumn;
        double above = (lens.height() / 2.0 - row) * perRow;
        double x = right * cosRoll - above * sinRoll;
        double y = right * sinRoll + above * cosRoll;
        double ahead = y * sinPitch + cosPitch;
        double up = Angle.signed(Angle.heading(y * cosPitch - sinPitch, Numbers.length(x, ahead)));
        int colour = colour(sky, Angle.wrap(player.yaw() + Angle.heading(x, ahead)), up);
        if (colour >= 0) {
          pixels[row * lens.width() + column] = ~colour;
        }
      }
    }
  }

  /** The colour in a direction, or -1 where the sky has none. */
  private static int colour(Sky sky, double heading, double up) {
    if (up < 0) {
      return band(sky.ground(), -up);
    }
    int hill = hill(sky.hills(), heading, up);
    if (hill >= 0) {
      return hill;
    }
    for (int i = sky.planets().size() - 1; i >= 0; i--) {
      Sky.Planet planet = sky.planets().get(i);
      double across = Angle.signed(heading - planet.facing()) * Angle.cos(up);
      if (Numbers.length(across, up - planet.up()) < planet.size() / 2.0) {
        return planet.colour();
      }
    }
    int place = Numbers.floor(heading * 2) * 180 + Numbers.floor(up * 2);
    if (Math.floorMod(Rng.mix(place + 1), STAR_PLACES) < sky.stars()) {
      return sky.starColour();
    }
    return band(sky.bands(), BANDED_DEGREES - up);
  }

  /** The colour of the nearest range in a direction, or -1 above them all. */
  private static int hill(List<Sky.Hills> ranges, double heading, double up) {
    for (int range = ranges.size() - 1; range >= 0; range--) {
      Sky.Hills hills = ranges.get(range);
      double along = heading * hills.count() / 360 + range * 0.37;
      int peak = Numbers.floor(along);
      double share = (128 + (Rng.mix(Math.floorMod(peak, hills.count()) + range) & 127)) / 255.0;
      if (up < hills.height() * share * (1 - Math.abs(2 * (along - peak) - 1))) {
        return hills.colour();
      }
    }
    return -1;
  }

  private static int band(List<Integer> bands, double degrees) {
    int index = Numbers.floor(degrees * bands.size() / BANDED_DEGREES);
    return bands.isEmpty() ? -1 : bands.get(Numbers.clamp(index, 0, bands.size() - 1));
  }
}
