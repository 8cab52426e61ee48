package flatshade.engine.world.text.read;

import flatshade.engine.Names;
import flatshade.engine.world.Material;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The colours that have names in the world or in one area. */
public final class Colours {
  static final int MOST_PENS = 256;

  public static final List<String> BUILT_IN =
      List.of(
          "black", "white", "grey", "gray", "red", "orange", "yellow", "green", "cyan", "blue",
          "purple", "pink", "brown");
  public static final List<Integer> BUILT_IN_RGB =
      List.of(
          0x000000, 0xFFFFFF, 0x9A9FB5, 0x9A9FB5, 0xE5413A, 0xFF8A2B, 0xFFD23F, 0x2FC47E, 0x55DCCB,
          0x2F7BF5, 0x8F52D6, 0xFF6BB5, 0x96603A);

  private final @Nullable Colours outer;
  private final Map<String, Pigment> named = new LinkedHashMap<>();

  Colours(@Nullable Colours outer) {
    this.outer = outer;
    for (int i = 0; outer == null && i < BUILT_IN.size(); i++) {
      define(new Pigment(BUILT_IN.get(i), List.of(BUILT_IN_RGB.get(i))));
    }
  }

  static boolean isKeyword(String word) {
    return word.equals("colour") || word.equals("color");
  }

  /** Reads {@code colour NAME C... [pattern ...]}. */
  void define(Words words) {
    String name = words.name();
    if (name.startsWith("#")) {
      throw words.mistake("a colour needs a name first, as in: colour rust " + name);
    }
    words.skip("=");
    define(new Pigment(name, tile(words)));
  }

  void define(Pigment swatch) {
    named.put(Names.fold(swatch.name()), swatch);
  }

  @Nullable Pigment find(String foldedName) {
    Pigment swatch = named.get(foldedName);
    return swatch != null || outer == null ? swatch : outer.find(foldedName);
  }

  /** Reads one colour: a name, a hex value or a pen's number. */
  Pigment read(Words words) {
    if (words.peek().isNumber()) {
      return new Pigment("", List.of(~words.whole(0, MOST_PENS - 1)));
    }
    Token token = words.next("a colour");
    int rgb = Rgb.parse(token.text());
    Pigment swatch = rgb >= 0 ? new Pigment("", List.of(rgb)) : find(token.name());
    if (swatch != null) {
      return swatch;
    } else if (token.text().startsWith("#") || Rgb.parse("#" + token.text()) >= 0) {
      throw words.mistake("'" + token.text() + "' is not a colour; write # and 3 or 6 hex digits");
    }
    List<String> known = new ArrayList<>(named.keySet());
    known.addAll(outer == null ? List.of() : outer.named.keySet());
    throw words.unknown("colour", token, known);
  }

  /** Reads the rest of a statement as one colour, or as a stipple of several. */
  List<Integer> tile(Words words) {
    List<Integer> first = read(words).tile();
    List<Integer> colours = new ArrayList<>(List.of(first.get(0)));
    while (words.more() && !words.skip("pattern")) {
      colours.add(read(words).tile().get(0));
    }
    List<String> rows = new ArrayList<>();
    while (words.more()) {
      rows.add(words.next("a row").name());
    }
    words.end();
    if (rows.isEmpty() && colours.size() == 1) {
      return first;
    } else if (rows.isEmpty() && colours.size() > 2) {
      throw words.mistake("a stipple of more than two colours needs a pattern");
    }
    return stipple(words, colours, rows.isEmpty() ? List.of("01", "10") : rows);
  }

  private static List<Integer> stipple(Words words, List<Integer> colours, List<String> rows) {
    List<Integer> tile = new ArrayList<>();
    for (int y = 0; y < Material.TILE_HEIGHT; y++) {
      String row = rows.get(y % rows.size());
      if (row.isEmpty()
          || Material.TILE_WIDTH % row.length() != 0
          || Material.TILE_HEIGHT % rows.size() != 0) {
        throw words.mistake("a pattern has 1, 2 or 4 rows, each of 1, 2, 4 or 8 digits");
      }
      for (int x = 0; x < Material.TILE_WIDTH; x++) {
        int digit = Vocabulary.PATTERN_DIGITS.indexOf(row.charAt(x % row.length()));
        if (digit < 0 || digit >= colours.size()) {
          throw words.mistake("this pattern's digits must be from 0 to " + (colours.size() - 1));
        }
        tile.add(colours.get(digit));
      }
    }
    return tile;
  }
}
