package flatshade.engine.script;

/**
 * How a game's tests treat an object that is not there. In both dialects a failed test skips as far
 * as ELSE or ENDIF, or else to the end of the script; there is one flag, so tests do not nest.
 */
public enum Dialect {
  /** Driller's, whose tests guard the rest of the script. A test on a missing object passes. */
  GUARDS,

  /** Castle Master's, which added ELSE and ENDIF. IFVIS and IFINVIS on a missing object fail. */
  BRANCHES
}
