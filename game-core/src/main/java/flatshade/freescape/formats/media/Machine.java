package flatshade.freescape.formats.media;

/** The computer that a container belongs to, as far as the container tells. */
public enum Machine {
  ZX,
  CPC,
  DOS,
  C64,
  AMIGA,
  ST,
  UNKNOWN
}
