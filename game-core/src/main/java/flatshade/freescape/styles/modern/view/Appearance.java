package flatshade.freescape.styles.modern.view;

/** The ways in which modern style can draw a world. */
public enum Appearance {
  /** Lit by a sun, in haze, under a sky; things fade in and out. */
  REMASTERED,
  FLAT_TONES,
  STIPPLES
}
