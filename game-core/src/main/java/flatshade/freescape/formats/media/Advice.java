package flatshade.freescape.formats.media;

import flatshade.engine.messages.Message;

/** Says what a file with no game in it seems to be, and what to try instead. */
final class Advice {
  static final String WHAT_OPENS = "freescape.files.try-others";

  /** More than any {@link #weight}. */
  static final int CERTAIN = 4;

  private static final String SNAPSHOT = "freescape.files.try-snapshot";
  private static final String UNPACK = "freescape.files.try-unpacking";

  /** Signature, and the ids of what it marks and of what to do. */
  private static final String[][] SIGNATURES = {
    {"\u0089PNG", "freescape.files.kind.png", WHAT_OPENS},
    {"\u00ff\u00d8\u00ff", "freescape.files.kind.jpeg", WHAT_OPENS},
    {"GIF8", "freescape.files.kind.gif", WHAT_OPENS},
    {"%PDF", "freescape.files.kind.pdf", WHAT_OPENS},
    {"\u007fELF", "freescape.files.kind.linux", WHAT_OPENS},
    {"RIFF", "freescape.files.kind.recording", "freescape.files.try-snapshot-of-tape"},
    {"Compressed Square Wave", "freescape.files.kind.sampled-tape", SNAPSHOT},
    {"Rar!", "freescape.files.kind.rar", UNPACK},
    {"7z\u00bc\u00af", "freescape.files.kind.7z", UNPACK},
    {"\u001f\u008b", "freescape.files.kind.gzip", UNPACK},
    {"BZh", "freescape.files.kind.bzip", UNPACK},
    {"\u00fd7zXZ", "freescape.files.kind.xz", UNPACK},
    {"DOS\0", "freescape.files.kind.amiga-disc", "freescape.files.try-program"},
    {"C64", "freescape.files.kind.c64-tape", SNAPSHOT},
    {"CAPS", "freescape.files.kind.protected-disc", SNAPSHOT},
    {"PP20", "freescape.files.kind.packed-amiga", SNAPSHOT},
    {"ICE!", "freescape.files.kind.packed-st", SNAPSHOT},
  };

  /** What the common program packers leave near the start of their output. */
  private static final String[] PACKERS = {"LZ91", "LZ09", "PKLITE", "UPX!", "ICE!", "PP20"};

  private Advice() {}

  /** How likely a member of an archive is to be the one that was meant to be opened, from 0. */
  static int weight(Image file, Format format) {
    for (String[] row : SIGNATURES) {
      if (file.spells(0, row[0])) {
        return row[2].equals(WHAT_OPENS) ? 1 : 3;
      }
    }
    return format == Format.PLAIN ? 0 : format == Format.DOS_PROGRAM ? 2 : 3;
  }

  static Message about(Image file, Format format) {
    if (file.size() == 0) {
      return Message.of("freescape.files.empty");
    }
    Image start = new Image(file.slice(0, 1024), Machine.UNKNOWN);
    for (String[] row : SIGNATURES) {
      if (start.spells(0, row[0])) {
        return Message.of("freescape.files.other-kind", Message.of(row[1]), Message.of(row[2]));
      }
    }
    if (format == Format.PLAIN) {
      return Message.of("freescape.files.unknown");
    }
    Message kind = Message.of(format.descriptionId);
    if (format.isSnapshot()) {
      return Message.of("freescape.files.empty-snapshot", kind);
    }
    for (String packer : PACKERS) {
      if (start.find(packer) >= 0) {
        return Message.of("freescape.files.packed", kind, Message.of(SNAPSHOT));
      }
    }
    return Message.of("freescape.files.no-game", kind, Message.of(SNAPSHOT));
  }
}
