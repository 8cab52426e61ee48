package flatshade.engine.world.text.write;

import flatshade.engine.world.Area;
import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes palettes in their exact form. Materials that several areas have are written once. */
final class PaletteWriter {
  private final Map<List<Material>, String> common = new LinkedHashMap<>();

  PaletteWriter(World world) {
    Set<List<Material>> seen = new LinkedHashSet<>();
    for (Area area : world.areas()) {
      List<Material> materials = area.palette().materials();
      if (!seen.add(materials) && !materials.isEmpty()) {
        common.putIfAbsent(materials, "materials-" + (common.size() + 1));
      }
    }
  }

  List<String> definitions() {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<List<Material>, String> each : common.entrySet()) {
      lines.add("");
      lines.addAll(ScriptWriter.braced("palette " + each.getValue(), materials(each.getKey())));
    }
    return lines;
  }

  List<String> lines(Palette palette) {
    StringBuilder pens = new StringBuilder("pens");
    for (int pen : palette.pens()) {
      pens.append(' ').append(Rgb.text(pen));
    }
    List<String> lines = new ArrayList<>(List.of(pens.toString()));
    lines.add("background " + palette.background());
    String name = common.get(palette.materials());
    lines.addAll(name == null ? materials(palette.materials()) : List.of("palette " + name));
    return lines;
  }

  private static List<String> materials(List<Material> materials) {
    List<String> lines = new ArrayList<>();
    for (Material material : materials) {
      StringBuilder line = new StringBuilder("material");
      line.append(material.name().isEmpty() ? "" : " named " + Quoting.name(material.name()));
      List<Integer> pens = new ArrayList<>(new LinkedHashSet<>(material.pens()));
      pens.sort(null);
      for (int pen : pens) {
        line.append(' ').append(pen);
      }
      line.append(material.stippled() ? pattern(material, pens) : "");
      lines.add(line + " // " + (lines.size() + 1));
    }
    return lines;
  }

  /** The smallest part of the tile that repeats to fill it. */
  private static String pattern(Material material, List<Integer> pens) {
    int width = Material.TILE_WIDTH;
    while (width > 1 && repeats(material, width / 2, 0)) {
      width /= 2;
    }
    int height = Material.TILE_HEIGHT;
    while (height > 1 && repeats(material, 0, height / 2)) {
      height /= 2;
    }
    StringBuilder text = new StringBuilder(" pattern");
    for (int row = 0; row < height; row++) {
      text.append(" \"");
      for (int column = 0; column < width; column++) {
        text.append(Vocabulary.PATTERN_DIGITS.charAt(pens.indexOf(material.pen(column, row))));
      }
      text.append('"');
    }
    return text.toString();
  }

  private static boolean repeats(Material material, int across, int down) {
    for (int row = 0; row < Material.TILE_HEIGHT; row++) {
      for (int column = 0; column < Material.TILE_WIDTH; column++) {
        if (material.pen(column, row) != material.pen(column + across, row + down)) {
          return false;
        }
      }
    }
    return true;
  }
}
