package flatshade.engine.script;

/** What IFVIS and IFINVIS make of an object that is not there. In a named area it always passes. */
public enum MissingObject {
  /** As in Driller. */
  PASSES_TESTS,
  /** As in Castle Master. */
  FAILS_TESTS
}
