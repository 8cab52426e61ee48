package flatshade.web.build.wasm;

/** One number of a module, and what it counts. The kind says how it is written, too. */
record Operand(Kind kind, long value) {
  enum Kind {
    BYTE,
    UNSIGNED,
    SIGNED,
    LABEL,
    LOCAL,
    GLOBAL,
    FUNCTION,
    TYPE,
    /** A type's index, or a negative code for a built-in type. */
    SIGNED_TYPE
  }

  int index() {
    return (int) value;
  }

  /** Whether this is an index of a kind. Types are one kind, however they are written. */
  boolean counts(Kind counted) {
    return kind == counted || (counted == Kind.TYPE && kind == Kind.SIGNED_TYPE && value >= 0);
  }
}
