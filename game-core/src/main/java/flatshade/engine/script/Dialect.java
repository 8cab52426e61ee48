package flatshade.engine.script;

/** The two ways in which FCL's tests work. */
public enum Dialect {
  /** A failed test ends the script. A test on a missing object passes. */
  GUARDS,
  /**
   * A failed test skips as far as ELSE or ENDIF; there is one flag, so tests do not nest. IFVIS and
   * IFINVIS on a missing object fail.
   */
  BRANCHES
}
