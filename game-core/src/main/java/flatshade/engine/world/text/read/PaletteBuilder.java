package flatshade.engine.world.text.read;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.text.syntax.Mistake;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An area's palette, which gains pens and materials as its objects ask for colours. */
final class PaletteBuilder {
  static final int MOST_MATERIALS = 255;

  private static final int HIGHLIGHT = 0xFFFFFF;
  private static final int HIGHLIGHT_PERCENT = 18;

  /** Shadows lean to violet, which keeps dark faces from looking muddy. */
  private static final int SHADOW = 0x1A1040;

  /** How far each face goes towards shadow, in the order of {@link Direction}. */
  private static final List<Integer> SHADOW_PERCENT = List.of(36, 24, 52, 0, 0, 10);

  final Colours colours;
  private final List<Integer> pens = new ArrayList<>();
  private final List<Material> materials = new ArrayList<>();
  private final Map<Material, Integer> numbers = new LinkedHashMap<>();
  private final Map<Pigment, int[]> shades = new LinkedHashMap<>();
  private int background;

  PaletteBuilder(Colours world) {
    colours = new Colours(world);
  }

  /** Starts with the shared objects' materials, so that they have the same numbers everywhere. */
  void startFrom(PaletteBuilder shared) {
    pens.addAll(shared.pens);
    materials.addAll(shared.materials);
    numbers.putAll(shared.numbers);
  }

  /** Reads {@code pens C...}, which begins an exact palette. */
  void readPens(Words words) {
    pens.clear();
    materials.clear();
    numbers.clear();
    shades.clear();
    while (words.more()) {
      pens.add(rgb(colours.read(words).tile().get(0), words.line));
      insistOnRoom(words.line);
    }
    words.end();
  }

  /** Reads {@code material [named NAME] C... [pattern ...]}. */
  void readMaterial(Words words) {
    Pigment swatch = new Pigment(words.skip("named") ? words.name() : "", colours.tile(words));
    colours.define(swatch);
    add(material(swatch, words.line), words.line);
  }

  void readBackground(Words words) {
    background = colours.read(words).tile().get(0);
    rgb(background, words.line);
    words.end();
  }

  int materialCount() {
    return materials.size();
  }

  /** A swatch's material, which is added if it is new. */
  int number(Pigment swatch, int line) {
    Material material = material(swatch, line);
    Integer number = numbers.get(material);
    return number != null ? number : add(material, line);
  }

  /** The material of a swatch as it looks on a face that points a certain way. */
  int shaded(Pigment swatch, Direction facing, int line) {
    int[] known = shades.computeIfAbsent(swatch, unused -> new int[Direction.ALL.size()]);
    int side = facing.ordinal();
    if (known[side] == 0) {
      known[side] = number(shade(swatch, facing, line), line);
    }
    return known[side];
  }

  private Pigment shade(Pigment swatch, Direction facing, int line) {
    int percent = SHADOW_PERCENT.get(facing.ordinal());
    if (percent == 0 && facing != Direction.UP) {
      return swatch;
    }
    List<Integer> tile = new ArrayList<>();
    for (int entry : swatch.tile()) {
      int rgb = rgb(entry, line);
      boolean lit = facing == Direction.UP;
      tile.add(lit ? Rgb.mix(rgb, HIGHLIGHT, HIGHLIGHT_PERCENT) : Rgb.mix(rgb, SHADOW, percent));
    }
    return new Pigment("", tile);
  }

  Palette build(int line) {
    int backgroundPen = pen(background, line);
    return new Palette(pens, materials, backgroundPen);
  }

  private int add(Material material, int line) {
    materials.add(material);
    insistOnRoom(line);
    numbers.putIfAbsent(material, materials.size());
    return materials.size();
  }

  private Material material(Pigment swatch, int line) {
    List<Integer> tile = new ArrayList<>();
    for (int entry : swatch.tile()) {
      tile.add(pen(entry, line));
    }
    return new Material(swatch.name(), tile);
  }

  private int pen(int entry, int line) {
    int rgb = rgb(entry, line);
    int pen = entry < 0 ? ~entry : pens.indexOf(rgb);
    if (pen >= 0) {
      return pen;
    }
    pens.add(rgb);
    insistOnRoom(line);
    return pens.size() - 1;
  }

  private int rgb(int entry, int line) {
    if (~entry >= pens.size()) {
      throw new Mistake(line, "there is no pen " + ~entry + "; a colour is written as #rrggbb");
    }
    return entry < 0 ? pens.get(~entry) : entry;
  }

  private void insistOnRoom(int line) {
    if (materials.size() > MOST_MATERIALS || pens.size() > Colours.MOST_PENS) {
      throw new Mistake(line, "an area can use only " + MOST_MATERIALS + " colours and shades");
    }
  }
}
