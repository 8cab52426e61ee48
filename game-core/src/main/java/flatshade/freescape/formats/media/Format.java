package flatshade.freescape.formats.media;

import java.util.function.Consumer;

/** The kinds of container, told apart by content alone. */
enum Format {
  AMSTRAD_SNAPSHOT("freescape.files.kind.cpc-snapshot", Machine.CPC, "MV - SNA"),
  DISC("freescape.files.kind.disc", Machine.UNKNOWN, "MV - CPC", "EXTENDED"),
  TZX("freescape.files.kind.tape", Machine.UNKNOWN, "ZXTape!\u001a"),
  SZX("freescape.files.kind.zx-snapshot", Machine.ZX, "ZXST"),
  C64_SNAPSHOT("freescape.files.kind.c64-snapshot", Machine.C64, "VICE Snapshot File"),
  AMIGA_PROGRAM("freescape.files.kind.amiga-program", Machine.AMIGA, "\0\0\3\u00f3"),
  DOS_PROGRAM("freescape.files.kind.dos-program", Machine.DOS, "MZ"),
  ST_PROGRAM("freescape.files.kind.st-program", Machine.ST, "`\u001a"),
  SPECTRUM_SNAPSHOT("freescape.files.kind.zx-snapshot", Machine.ZX),
  TAP("freescape.files.kind.zx-tape", Machine.ZX),
  Z80("freescape.files.kind.zx-snapshot", Machine.ZX),
  PLAIN("", Machine.UNKNOWN);

  final String descriptionId;
  final Machine machine;

  @SuppressWarnings("ImmutableEnumChecker") // Never written after construction.
  private final String[] signatures;

  Format(String descriptionId, Machine machine, String... signatures) {
    this.descriptionId = descriptionId;
    this.machine = machine;
    this.signatures = signatures;
  }

  static Format of(Image file) {
    Format signed = PLAIN;
    for (Format format : values()) {
      for (String signature : format.signatures) {
        signed = file.spells(0, signature) ? format : signed;
      }
    }
    // A Spectrum snapshot starts with registers, which can spell a two-byte signature by chance.
    if (signed != PLAIN && signed != DOS_PROGRAM && signed != ST_PROGRAM) {
      return signed;
    }
    if (Snapshots.isSpectrumSna(file)) {
      return SPECTRUM_SNAPSHOT;
    }
    if (signed == PLAIN && Tapes.isTap(file)) {
      return TAP;
    }
    return Snapshots.isZ80(file) ? Z80 : signed;
  }

  boolean isSnapshot() {
    return this == AMSTRAD_SNAPSHOT
        || this == C64_SNAPSHOT
        || this == SPECTRUM_SNAPSHOT
        || this == SZX
        || this == Z80;
  }

  /** Offers every reading of the file, the likeliest first. The file as it stands is one. */
  void flatten(Image file, Consumer<Image> out) {
    boolean plainFirst = this == SPECTRUM_SNAPSHOT || this == ST_PROGRAM || this == PLAIN;
    if (plainFirst) {
      out.accept(file.on(machine));
    }
    switch (this) {
      case AMSTRAD_SNAPSHOT -> Snapshots.amstradSna(file, out);
      case SPECTRUM_SNAPSHOT -> Snapshots.spectrumSna(file, out);
      case Z80 -> Snapshots.z80(file, out);
      case SZX -> Snapshots.szx(file, out);
      case TAP -> Tapes.tap(file, out);
      case TZX -> Tapes.tzx(file, out);
      case DISC -> Discs.dsk(file, out);
      case ST_PROGRAM -> Programs.unscrambleSt(file, out);
      case PLAIN -> Programs.unscrambleData(file, out);
      case DOS_PROGRAM, AMIGA_PROGRAM, C64_SNAPSHOT -> {}
    }
    if (!plainFirst) {
      out.accept(file.on(machine));
    }
  }
}
