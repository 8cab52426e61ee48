package flatshade.freescape.styles.modern;

/** Why the player is being held back. Pushing on for a moment goes ahead regardless. */
public enum Hazard {
  NONE,
  LONG_DROP,
  /** The way leads to an area that no script leads out of. */
  NO_WAY_BACK
}
