package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Area;
import flatshade.engine.world.Light;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import flatshade.freescape.core.Story;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The light and air of an area. Colours are 0xRRGGBB.
 *
 * @param sky what a world wrote, or one that is made up where it has none to speak of
 * @param haze what distant things fade towards
 * @param hazeDistance in cells: things this far off have half of all the haze
 * @param groundPlane the colour of endless ground at height 0, or -1 if there is none
 */
public record Atmosphere(
    Sky sky, Light light, boolean indoors, int haze, double hazeDistance, int groundPlane) {
  /** The share of haze at any distance. Whatever is left keeps far clues readable. */
  public static final double THICKEST_HAZE = 0.55;

  private static final int NIGHT_HUE = 0x5878D8;
  private static final int ZENITH = 0x3838D0;
  private static final int DUSK = 0xFF9868;
  private static final int GRASS = 0x68A078;
  private static final int SPACE = 0x060618;

  static Atmosphere of(
      World world, Area area, @Nullable Sky given, Surfaces surfaces, @Nullable Tint tint) {
    Sky sky = given != null ? given : Sky.of(world, area);
    int hue = tint == null ? NIGHT_HUE : tint.hue();
    boolean bare = sky.bands().isEmpty();
    boolean indoors = bare && (surfaces.roofed() || hasSkyRows(world));
    Light light = Light.of(world, area, indoors);
    if (indoors) {
      double across = 1.6 * surfaces.whole.size().length();
      return new Atmosphere(sky, light, true, Shades.withBrightness(hue, 0.07), across, -1);
    }
    int plane = -1;
    if (Story.isOriginal(world) && !sky.ground().isEmpty()) {
      int ground = sky.ground().get(0);
      plane = tint == null ? Shades.mix(ground, GRASS, 0.3) : tint.colour(ground, true);
    }
    int background =
        area.palette().pens().isEmpty()
            ? 0
            : area.palette().pens().get(area.palette().background());
    int overhead = bare ? background : sky.bands().get(0);
    if (bare || (given == null && Story.isOriginal(world))) {
      sky = Shades.brightness(overhead) < 0.15 ? night(sky, hue, plane, light) : day(sky, overhead);
    }
    int horizon = sky.bands().get(sky.bands().size() - 1);
    int haze = sky.ground().isEmpty() ? horizon : Shades.mix(horizon, sky.ground().get(0), 0.3);
    return new Atmosphere(sky, light, false, haze, 130, plane);
  }

  /** Where some areas have a sky, or say that they have none, one without is indoors. */
  private static boolean hasSkyRows(World world) {
    boolean any = Row.first(world.rows(), "sky") != null;
    for (Area area : world.areas()) {
      any |= Row.first(area.rows(), "sky") != null;
    }
    return any;
  }

  /** Over open ground there is a moon; where the ground just ends, we are on one. */
  private static Sky night(Sky written, int hue, int plane, Light light) {
    int air = plane < 0 ? hue : NIGHT_HUE;
    int glow = Shades.withBrightness(Shades.mix(air, DUSK, plane < 0 ? 0.45 : 0.15), 0.5);
    int high = Shades.withBrightness(Shades.mix(air, ZENITH, 0.75), 0.08);
    int low = Shades.withBrightness(Shades.mix(air, ZENITH, 0.3), 0.24);
    int far = Shades.withBrightness(Shades.mix(air, NIGHT_HUE, 0.3), 0.22);
    int near = Shades.withBrightness(far, 0.13);
    Sky.Planet planet =
        plane < 0
            ? new Sky.Planet(0x58B0D8, 188, 14, 15, -1)
            : new Sky.Planet(0xE8E8D8, light.facing(), light.up(), 7, -1);
    return new Sky(
        List.of(high, Shades.mix(high, low, 0.4), low, glow),
        plane < 0 && written.ground().isEmpty() ? List.of(near, SPACE) : written.ground(),
        written.stars() > 0 ? written.stars() : 500,
        0xE8F0FF,
        written.hills().isEmpty()
            ? List.of(new Sky.Hills(far, 4, 17), new Sky.Hills(near, 2, 23))
            : written.hills(),
        written.planets().isEmpty() ? List.of(planet) : written.planets());
  }

  private static Sky day(Sky written, int overhead) {
    return new Sky(
        List.of(overhead, Shades.mix(overhead, 0xFFF0D8, 0.5)),
        written.ground(),
        written.stars(),
        written.starColour(),
        written.hills(),
        written.planets());
  }

  /** The way to the sun. */
  public Vec sun() {
    return Vec.towards(light.facing(), light.up());
  }

  /** From 0 by day to 1 at night, when glows show most. */
  double darkness() {
    return indoors ? 0.6 : Math.max(0, 1 - 2 * Shades.brightness(sky.bands().get(0)));
  }

  /** The share of light that a shadow takes away. */
  public double shadow() {
    return !light.shadows() ? 0 : indoors ? 0.6 : 1;
  }
}
