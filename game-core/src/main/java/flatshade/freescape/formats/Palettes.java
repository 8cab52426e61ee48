package flatshade.freescape.formats;

import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;

/** Works out each area's colours, as its platform would show them. */
final class Palettes {
  private static final int[] EGA = {
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF
  };

  private static final int[] C64 = {
    0x000000, 0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86, 0x588D43, 0x352879, 0xB8C76F,
    0x6F4F25, 0x433900, 0x9A6759, 0x444444, 0x6C6C6C, 0x9AD284, 0x6C5EB5, 0x959595
  };

  /** By the gate array's numbers, which are not BASIC's. */
  private static final int[] CPC = {
    0x808080, 0x808080, 0x00FF80, 0xFFFF80, 0x000080, 0xFF0080, 0x008080, 0xFF8080,
    0xFF0080, 0xFFFF80, 0xFFFF00, 0xFFFFFF, 0xFF0000, 0xFF00FF, 0xFF8000, 0xFF80FF,
    0x000080, 0x00FF80, 0x00FF00, 0x00FFFF, 0x000000, 0x0000FF, 0x008000, 0x0080FF,
    0x800080, 0x80FF80, 0x80FF00, 0x80FFFF, 0x800000, 0x8000FF, 0x808000, 0x8080FF
  };

  /** Two alternating rows a material, for C64 games, which keep their patterns elsewhere. */
  private static final int[] C64_PATTERNS = {
    0x0000, 0x5555, 0xAAAA, 0xFFFF, 0x4411, 0x8822, 0xCC33, 0x6699, 0x77DD, 0xBBEE, 0x5AA5, 0xAFFA,
    0x77DD, 0xCCCC, 0x77DD
  };

  /** On the Spectrum pens 0 and 1 are the border at rest and under fire, as SPFX counts them. */
  private static final int ZX_PAPER = 2;

  private static final int WIDE_TABLE_BEFORE_DATABASE = 0x442;
  private static final int WIDE_ENTRY = 34;

  private final Database database;
  private final Hardware platform;
  private final boolean brightCga;
  private final List<Material> materials = new ArrayList<>();

  Palettes(Database database, Hardware platform, boolean brightCga) {
    this.database = database;
    this.platform = platform;
    this.brightCga = brightCga;
    for (int material = 0; material < Hardware.MATERIALS; material++) {
      materials.add(material(material));
    }
  }

  Palette of(int area) {
    return new Palette(pens(area), materials, platform == Hardware.ZX ? ZX_PAPER : 0);
  }

  private Material material(int index) {
    List<Integer> tile = new ArrayList<>();
    boolean plain = true;
    for (int row = 0; row < Material.TILE_HEIGHT; row++) {
      for (int column = 0; column < Material.TILE_WIDTH; column++) {
        int pen = pen(index, row, column);
        tile.add(pen);
        plain &= pen == tile.get(0);
      }
    }
    return plain ? Material.solid("", tile.get(0)) : new Material("", tile);
  }

  private int pen(int index, int row, int column) {
    int pattern = database.layout().patterns + 4 * index;
    int bits = database.header(pattern + row);
    return switch (platform) {
      case ZX -> ZX_PAPER + (bits >> (7 - column) & 1);
      case HERCULES -> bits >> (7 - column) & 1;
      case CPC -> (bits >> (7 - column % 4) & 1) + 2 * (bits >> (3 - column % 4) & 1);
      case CGA -> bits >> (6 - 2 * (column % 4)) & 3;
      case C64 -> C64_PATTERNS[index] >> ((row % 2 == 0 ? 14 : 6) - 2 * (column / 2)) & 3;
      case EGA -> {
        int colour = 0;
        for (int plane = 0; plane < 4; plane++) {
          colour |= (database.header(pattern + plane) & 1) << plane;
        }
        yield colour;
      }
      case AMIGA, ST -> index + 1;
    };
  }

  private List<Integer> pens(int area) {
    Image image = database.image();
    int a = image.at(area + 6);
    int b = image.at(area + 7);
    int c = image.at(area + 8);
    int d = image.at(area + 9);
    // The compact layouts have room for one colour byte only.
    boolean one = database.layout().compact();
    return switch (platform) {
      case ZX ->
          one
              ? List.of(0, zx(2, true), zx(a >> 3, (a & 64) != 0), zx(a, (a & 64) != 0))
              : List.of(zx(a, false), zx(b, false), zx(c, (c & 8) != 0), zx(d, (c & 8) != 0));
      case CPC -> one ? pick(CPC, 20, 0, a, 11) : pick(CPC, a, b, c, d);
      case C64 -> one ? pick(C64, 0, 12, a, 1) : pick(C64, a, b, c, d);
      case HERCULES -> List.of(0x000000, 0xFFFFFF);
      case CGA -> {
        int first = (database.areaId(area) % 2 == 1 ? 2 : 3) + (brightCga ? 8 : 0);
        yield pick(EGA, 0, first, first + 2, first + 4);
      }
      case EGA -> egaPens();
      case AMIGA, ST -> widePens(database.areaId(area));
    };
  }

  private static int zx(int colour, boolean bright) {
    int level = bright ? 0xFF : 0xD8;
    return level * ((colour >> 1 & 1) << 16 | (colour >> 2 & 1) << 8 | (colour & 1));
  }

  private static List<Integer> pick(int[] colours, int... numbers) {
    List<Integer> pens = new ArrayList<>();
    for (int number : numbers) {
      pens.add(colours[number & (colours.length - 1)]);
    }
    return pens;
  }

  private static List<Integer> egaPens() {
    return pick(EGA, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  }

  /**
   * An area with no entry borrows the nearest id's below it; with no table, EGA's colours serve.
   */
  private List<Integer> widePens(int areaId) {
    Image file = database.file();
    // The fields are the low bytes of big-endian values, which may start on either parity.
    boolean odd = file.at(2 * database.base() + 1) == database.header(0);
    int entry = 2 * database.base() - (odd ? 0 : 1) - WIDE_TABLE_BEFORE_DATABASE;
    int chosen = -1;
    for (int i = 0; i < database.areas().size() + 2 && isWideEntry(entry); i++) {
      int id = file.at(entry + 1);
      if (chosen < 0
          || (id <= areaId && (id > file.at(chosen + 1) || file.at(chosen + 1) > areaId))) {
        chosen = entry;
      }
      entry += WIDE_ENTRY;
    }
    if (chosen < 0) {
      return egaPens();
    }
    List<Integer> pens = new ArrayList<>();
    for (int at = chosen + 2; at < chosen + WIDE_ENTRY; at += 2) {
      int low = file.at(at + 1);
      pens.add(17 * (file.at(at) << 16 | (low >> 4) << 8 | (low & 15)));
    }
    return pens;
  }

  private boolean isWideEntry(int entry) {
    Image file = database.file();
    boolean coloured = false;
    for (int at = entry + 2; at < entry + WIDE_ENTRY; at += 2) {
      if (file.at(at) > 15) {
        return false;
      }
      coloured |= file.word(at) != 0;
    }
    return coloured && entry >= 0 && file.at(entry) == 0 && file.at(entry + 1) != 255;
  }
}
