package flatshade.freescape.formats;

import flatshade.freescape.formats.media.Machine;

/** The machines, and on DOS the graphics cards, whose colours differ. */
enum Hardware {
  ZX("zx"),
  CPC("cpc"),
  EGA("ega"),
  CGA("cga"),
  HERCULES("hercules"),
  C64("c64"),
  AMIGA("amiga"),
  ST("st");

  static final int MATERIALS = 15;

  final String key;

  Hardware(String key) {
    this.key = key;
  }

  /** A database does not name its platform: the container may, and otherwise its patterns tell. */
  static Hardware of(Database database) {
    Machine machine = database.image().machine();
    if (database.wide()) {
      return machine == Machine.ST ? ST : AMIGA;
    }
    return switch (machine) {
      case ZX -> ZX;
      case CPC -> CPC;
      case C64 -> C64;
      case DOS, AMIGA, ST, UNKNOWN -> byPatterns(database, machine == Machine.DOS);
    };
  }

  private static Hardware byPatterns(Database database, boolean dos) {
    if (database.layout() == HeaderLayout.COMPACT_C64) {
      return C64;
    }
    boolean wholePlanes = true;
    for (int i = 0; i < 4 * MATERIALS; i++) {
      int value = database.header(database.layout().patterns + i);
      wholePlanes &= value == 0 || value == 0xFF;
    }
    if (wholePlanes) {
      return EGA;
    }
    if (!dos && hasPlain(database, 0xF0) && hasPlain(database, 0x0F)) {
      return CPC;
    }
    if (hasPlain(database, 0x55) && hasPlain(database, 0xAA)) {
      return CGA;
    }
    return dos ? HERCULES : ZX;
  }

  private static boolean hasPlain(Database database, int row) {
    for (int material = 0; material < MATERIALS; material++) {
      int pattern = database.base() + database.layout().patterns + 4 * material;
      if (database.image().word(pattern) == row * 0x101
          && database.image().word(pattern + 2) == row * 0x101) {
        return true;
      }
    }
    return false;
  }
}
