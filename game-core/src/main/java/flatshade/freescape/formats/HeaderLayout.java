package flatshade.freescape.formats;

/** The four arrangements of a database's header. Object records are the same in all of them. */
public enum HeaderLayout {
  // patterns, world scripts, area table, area header size
  NAMED_AREAS(0x0A, 0x48, 0xC8, 25),
  NUMBERED_AREAS(0x0A, 0x48, 0xC8, 15),
  COMPACT(0x06, 0x44, 0x4F, 8),
  COMPACT_C64(0x06, 0x40, 0x4B, 8);

  /** Where the materials' patterns start. */
  public final int patterns;

  /** Where the offset of the world's scripts is kept. */
  public final int scripts;

  /** Where the offsets of the areas start. */
  public final int table;

  /** The size of an area's header, which its records follow. */
  public final int areaHeader;

  HeaderLayout(int patterns, int scripts, int table, int areaHeader) {
    this.patterns = patterns;
    this.scripts = scripts;
    this.table = table;
    this.areaHeader = areaHeader;
  }

  public boolean compact() {
    return this == COMPACT || this == COMPACT_C64;
  }
}
