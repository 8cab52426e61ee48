package flatshade.engine.world.text.read;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.text.syntax.Sides;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The colours that one statement gives to a shape's faces, later coats over earlier ones. */
final class Paint {
  static final List<String> PARTS =
      List.of(
          "colour", "shade", "top", "bottom", "north", "south", "east", "west", "sides", "faces");

  private static final int ANY = -1;
  private static final int ALL_SIDES = 0b111111;
  private static final int UPRIGHT_SIDES = 0b110011;
  private static final Coat UNPAINTED =
      new Coat(new Pigment("", List.of(0xB4BDD6)), 0, true, 0, ANY);
  private static final Coat UNDRAWN = new Coat(null, 0, false, 0, ANY);

  /**
   * A swatch, or else a material's number, for one slot or for each whose {@link Direction#bit} is
   * in {@code sides}.
   */
  private record Coat(@Nullable Pigment swatch, int number, boolean shaded, int sides, int slot) {}

  private final Words words;
  private final PaletteBuilder palette;
  private final boolean shared;
  private final List<Coat> coats = new ArrayList<>();

  Paint(Words words, PaletteBuilder palette, boolean shared) {
    this.words = words;
    this.palette = palette;
    this.shared = shared;
  }

  /** Reads the part of a statement that starts with this word; false if it is not about paint. */
  boolean read(String part, int faceCount) {
    int side = Sides.NAMES.indexOf(part);
    if (Colours.isKeyword(part) || part.equals("shade")) {
      readCoat(part.equals("shade"), ALL_SIDES, ANY);
    } else if (side >= 0) {
      readCoat(false, 1 << side, ANY);
    } else if (part.equals("sides")) {
      readCoat(false, UPRIGHT_SIDES, ANY);
    } else if (part.equals("faces")) {
      for (int slot = 0; slot < faceCount; slot++) {
        readCoat(false, 0, slot);
      }
    } else {
      return false;
    }
    return true;
  }

  private void readCoat(boolean alreadyShaded, int sides, int slot) {
    boolean shaded = words.skip("shade") || alreadyShaded;
    Pigment swatch = null;
    int number = 0;
    if (words.peek().isNumber()) {
      String written = words.peek().text();
      if (Rgb.parse("#" + written) >= 0 && written.length() == 6) {
        throw words.mistake("write this colour as #" + written);
      }
      // Shared objects wear the materials of whichever area they are seen in.
      number = words.whole(0, shared ? PaletteBuilder.MOST_MATERIALS : palette.materialCount());
    } else if (!words.skip("none")) {
      swatch = palette.colours.read(words);
    }
    coats.add(new Coat(swatch, number, shaded, sides, slot));
  }

  /** Insists that each side named is one that the shape has, which a flat shape may not. */
  void insistOnSides(List<Direction> sides) {
    int present = 0;
    for (int i = 0; i < sides.size(); i++) {
      present |= sides.get(i).bit();
    }
    for (Coat coat : coats) {
      if (Integer.bitCount(coat.sides) == 1 && (coat.sides & present) == 0) {
        String first = Sides.NAMES.get(sides.get(0).ordinal());
        String second = Sides.NAMES.get(sides.get(1).ordinal());
        throw words.mistake("this flat shape's two sides are " + first + " and " + second);
      }
    }
  }

  /**
   * The material of one face.
   *
   * @param written the way that it faces in the statement
   * @param placed the way that it faces in the area
   */
  int material(int slot, Direction written, Direction placed, boolean flat) {
    Coat top = flat && !coats.isEmpty() ? UNDRAWN : UNPAINTED;
    for (int i = 0; i < coats.size(); i++) {
      Coat coat = coats.get(i);
      top = coat.slot == slot || (coat.sides & written.bit()) != 0 ? coat : top;
    }
    Pigment swatch = top.swatch;
    if (swatch == null) {
      return top.number;
    }
    int line = words.line;
    return top.shaded ? palette.shaded(swatch, placed, line) : palette.number(swatch, line);
  }
}
