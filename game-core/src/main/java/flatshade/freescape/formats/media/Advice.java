package flatshade.freescape.formats.media;

/** Says what a file with no game in it seems to be, and what to try instead. */
final class Advice {
  static final String WHAT_OPENS =
      "Try a snapshot (.z80, .sna), a tape (.tap, .tzx, .cdt), a disc (.dsk), the game's program,"
          + " a zip of one of these, or world text.";

  private static final String SNAPSHOT =
      "Load it in an emulator, save a snapshot once the game is running, and open that.";
  private static final String UNPACK = "Unpack it, and open the game file inside.";

  /** Signature, what it marks, and what to do. */
  private static final String[][] SIGNATURES = {
    {"\u0089PNG", "a PNG picture", WHAT_OPENS},
    {"\u00ff\u00d8\u00ff", "a JPEG picture", WHAT_OPENS},
    {"GIF8", "a GIF picture", WHAT_OPENS},
    {"%PDF", "a PDF document", WHAT_OPENS},
    {"\u007fELF", "a Linux program", WHAT_OPENS},
    {"RIFF", "a sound or video recording", "If it is of a tape: " + SNAPSHOT},
    {"Compressed Square Wave", "a sampled tape", SNAPSHOT},
    {"Rar!", "a RAR archive", UNPACK},
    {"7z\u00bc\u00af", "a 7-Zip archive", UNPACK},
    {"\u001f\u008b", "a gzip archive", UNPACK},
    {"ZXST", "an SZX snapshot", "Save it from the emulator as .z80 or .sna instead."},
    {"DOS\0", "an Amiga disc", "Copy the game's program off the disc, and open that."},
    {"C64", "a Commodore 64 tape or cartridge, whose games are packed", SNAPSHOT},
    {"CAPS", "a copy-protected disc", SNAPSHOT},
    {"PP20", "a packed Amiga file", SNAPSHOT},
    {"ICE!", "a packed Atari ST file", SNAPSHOT},
  };

  /** What the common program packers leave near the start of their output. */
  private static final String[] PACKERS = {"LZ91", "LZ09", "PKLITE", "UPX!", "ICE!", "PP20"};

  private Advice() {}

  static String about(Image file, Format format) {
    if (file.size() == 0) {
      return "This file is empty. Download or copy it again.";
    }
    Image start = new Image(file.slice(0, 1024), Machine.UNKNOWN);
    for (String[] row : SIGNATURES) {
      if (start.spells(0, row[0])) {
        return "This seems to be " + row[1] + ". " + row[2];
      }
    }
    if (format == Format.PLAIN) {
      return "This is no kind of file that is known to hold a Freescape game. If it is a packed or"
          + " encrypted copy, open an emulator snapshot of the running game.";
    }
    String seems = "This seems to be " + format.description;
    if (format.isSnapshot()) {
      return seems + ", but no Freescape game is in it. Take another once the game is running.";
    }
    for (String packer : PACKERS) {
      if (start.find(packer) >= 0) {
        return seems + ", and it is packed. " + SNAPSHOT;
      }
    }
    return seems + ", but it shows no Freescape game; it may be packed or encrypted. " + SNAPSHOT;
  }
}
