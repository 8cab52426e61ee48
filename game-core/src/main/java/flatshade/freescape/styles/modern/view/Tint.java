package flatshade.freescape.styles.modern.view;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Colour for an area that has only ink and paper. Each tone keeps its place between dark and light,
 * and takes a hue that runs from a cool shadow, through the ink's own, to a warm highlight. Level
 * ground leans to a second hue. White ink has no hue, so the area's name or number picks one.
 */
final class Tint {
  private static final List<String> TWO_COLOUR_PLATFORMS = List.of("zx", "hercules");

  /** Walls, then ground, for inks from blue to yellow, in the Spectrum's order. */
  private static final int[] INKS = {
    0x3F6BFF, 0x5A9AD8, 0xF0402E, 0xC8603C, 0xE040B8, 0x9A55D0, 0x38C070, 0x6FAE48, 0x30C0D8,
    0x4F9EB0, 0xF2C030, 0xD09448
  };

  private static final List<String> STONES =
      List.of(
          "amethyst",
          "lapis",
          "emerald",
          "topaz",
          "ruby",
          "malachite",
          "aquamarine",
          "beryl",
          "diamond");

  /** Walls, then ground, for each stone. */
  private static final int[] STONE_HUES = {
    0x9868E8, 0xC8907C, 0x4A74E8, 0xC0A070, 0x30B880, 0xC0A078, 0xF0A040, 0x9888A8, 0xE04868,
    0xB08888, 0x30A890, 0xB09078, 0x48C0D8, 0xB8A888, 0x98C060, 0x7898B0, 0x88B0E8, 0x9C98C0
  };

  /** Other white areas stay pale, like stone under different lights. */
  private static final int[] PALE_HUES = {
    0x8898D0, 0xB09880, 0xC0A080, 0x8890B0, 0x80B0B8, 0xA890A0
  };

  private static final int SHADOW = 0x30288C;
  private static final int HIGHLIGHT = 0xFFE0A8;
  private static final double DARKEST = 0.07;
  private static final double LIGHTEST = 0.8;

  private final int paperPen;
  private final int dark;
  private final int light;
  private final int walls;
  private final int ground;

  private Tint(Area area, Palette palette) {
    paperPen = palette.background();
    int paper = palette.pens().get(paperPen);
    int ink = palette.pens().get(paperPen + 1);
    boolean inverse = Shades.brightness(paper) > Shades.brightness(ink);
    dark = inverse ? ink : paper;
    light = inverse ? paper : ink;
    int[] hues = PALE_HUES;
    int pair = area.id() % (PALE_HUES.length / 2);
    if (!Shades.isGrey(light)) {
      hues = INKS;
      int number = (light >> 7 & 1) | (light >> 22 & 2) | (light >> 13 & 4);
      pair = Numbers.clamp(number - 1, 0, INKS.length / 2 - 1);
    }
    for (int i = 0; i < STONES.size() && Shades.isGrey(light); i++) {
      if (Names.fold(area.name()).startsWith(STONES.get(i))) {
        hues = STONE_HUES;
        pair = i;
      }
    }
    walls = hues[2 * pair];
    // Neighbours often share an ink, and should not look like one place.
    int drift = PALE_HUES[area.id() % PALE_HUES.length];
    ground = Shades.mix(hues[2 * pair + 1], drift, Shades.isGrey(light) ? 0 : 0.4);
  }

  /** Null if the area has colours of its own, or a script has made its two alike. */
  static @Nullable Tint of(World world, Area area, Palette palette) {
    Row platform = Row.first(world.rows(), "platform");
    int paper = palette.background();
    boolean twoColours =
        platform != null
            && !platform.values().isEmpty()
            && TWO_COLOUR_PLATFORMS.contains(platform.text(0))
            && paper + 1 < palette.pens().size()
            && !palette.pens().get(paper).equals(palette.pens().get(paper + 1));
    return twoColours ? new Tint(area, palette) : null;
  }

  /** Whether a material is made of ink and paper alone. */
  boolean covers(Material material) {
    for (int pen : material.pens()) {
      if (pen != paperPen && pen != paperPen + 1) {
        return false;
      }
    }
    return true;
  }

  /** The colour for a blend of ink and paper, on an upright face or a level one. */
  int colour(int blend, boolean level) {
    double low = Shades.brightness(dark);
    double range = Math.max(1e-3, Shades.brightness(light) - low);
    double share = Numbers.clamp((Shades.brightness(blend) - low) / range, 0, 1);
    int hue = Shades.mix(dark == 0 ? SHADOW : dark, level ? ground : walls, 0.15 + 1.7 * share);
    hue = Shades.mix(hue, HIGHLIGHT, 0.9 * (share - 0.6));
    return Shades.withBrightness(hue, Numbers.lerp(DARKEST, LIGHTEST, share));
  }

  /** The area's own hue, for its sky. */
  int hue() {
    return walls;
  }
}
