package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Rgb;
import java.util.ArrayList;
import java.util.List;

/** Every material's tile of colours: its stipple, or one tone that no other material has. */
public final class Paints {
  public static final int TILE = Material.TILE_WIDTH * Material.TILE_HEIGHT;
  public static final int MATERIALS = 256;

  /** Tones are kept this many percent of the way between their pens apart, where there is room. */
  private static final int SPACING = 9;

  private static final int NUDGE = 3;
  private static final int MOST_NUDGES = 10;

  private final int[] colours = new int[MATERIALS * TILE];
  private int version;

  /** A material's colour at a place in its tile, counted row by row, as 0xRRGGBB. */
  int colour(int material, int inTile) {
    return colours[material * TILE + inTile];
  }

  /** The tiles of all the materials, one after another. Do not change the array. */
  public int[] colours() {
    return colours;
  }

  /** Changes whenever the colours do. */
  public int version() {
    return version;
  }

  /** Only the materials in use take a tone, which leaves more room between them. */
  void mix(Palette palette, boolean[] inUse, boolean stipples) {
    int count = Math.min(palette.materials().size(), MATERIALS - 1);
    List<Integer> taken = new ArrayList<>();
    for (int number = 1; number <= count; number++) {
      Material material = palette.material(number);
      for (int i = 0; i < TILE; i++) {
        int pen = material.pen(i, i / Material.TILE_WIDTH);
        colours[number * TILE + i] = palette.pens().get(pen);
      }
      if (inUse[number] && !material.stippled()) {
        taken.add(colour(number, 0));
      }
    }
    for (int number = 1; number <= count && !stipples; number++) {
      if (inUse[number] && palette.material(number).stippled()) {
        int tone = distinctTone(number, palette.colour(number), taken);
        taken.add(tone);
        for (int i = 0; i < TILE; i++) {
          colours[number * TILE + i] = tone;
        }
      }
    }
    version++;
  }

  /**
   * Colours flat tones. A tile then starts with the colour for upright faces, and for level ones.
   */
  void tint(Palette palette, Tint tint) {
    for (int number = 1; number <= Math.min(palette.materials().size(), MATERIALS - 1); number++) {
      if (tint.covers(palette.material(number))) {
        int tone = colour(number, 0);
        colours[number * TILE] = tint.colour(tone, false);
        colours[number * TILE + 1] = tint.colour(tone, true);
      }
    }
  }

  /** Stipples that differ only in pattern blend alike, so a tone is nudged until it stands out. */
  private int distinctTone(int number, int blend, List<Integer> taken) {
    int darkest = blend;
    int lightest = blend;
    for (int i = 0; i < TILE; i++) {
      int colour = colour(number, i);
      darkest = difference(colour, 0) < difference(darkest, 0) ? colour : darkest;
      lightest = difference(colour, 0) >= difference(lightest, 0) ? colour : lightest;
    }
    int span = Math.max(1, difference(darkest, lightest));
    int best = blend;
    int bestGap = gap(blend, taken);
    for (int i = 2; i < 2 * MOST_NUDGES && bestGap < span * SPACING / 100; i++) {
      int towards = i % 2 == 0 ? lightest : darkest;
      int percent = i / 2 * NUDGE * span / Math.max(1, difference(blend, towards));
      int tone = Rgb.mix(blend, towards, Math.min(percent, 100));
      if (gap(tone, taken) > bestGap) {
        best = tone;
        bestGap = gap(tone, taken);
      }
    }
    return best;
  }

  private static int gap(int tone, List<Integer> taken) {
    int least = Integer.MAX_VALUE;
    for (int other : taken) {
      least = Math.min(least, difference(tone, other));
    }
    return least;
  }

  private static int difference(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      sum += Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF));
    }
    return sum;
  }
}
