package flatshade.engine.world;

import flatshade.engine.BadInput;

/**
 * Where a part of a world was written, for messages. All origins are equal, so that a world is
 * equal to the same world laid out differently.
 */
public record Origin(String file, int line) {
  /** For what did not come from text. */
  public static final Origin NONE = new Origin("", 0);

  /** A message that starts with the file and line, where they are known. */
  public String describe(String cause) {
    return line == 0 ? cause : file + ":" + line + ": " + cause;
  }

  public BadInput fault(String cause) {
    return new BadInput(describe(cause));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Origin;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}
