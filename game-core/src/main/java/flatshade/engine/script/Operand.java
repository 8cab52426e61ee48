package flatshade.engine.script;

/** What an instruction's argument means, and how many bytes it takes in a game file. */
public enum Operand {
  OBJECT(1),
  AREA(1),
  ENTRANCE(1),
  VARIABLE(1),
  BIT(1),
  MESSAGE(1),
  /** From 0 to 255. */
  NUMBER(1),
  /** From -128 to 127. */
  CHANGE(1),
  /** A signed 24-bit number, low byte first. */
  SCORE(3);

  private final int bytes;

  Operand(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  public boolean signed() {
    return this == CHANGE || this == SCORE;
  }
}
