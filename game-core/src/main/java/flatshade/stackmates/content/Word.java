package flatshade.stackmates.content;

import flatshade.engine.world.Row;

/**
 * A name that only the view can look up, such as a model's, with the row to blame if it is wrong.
 */
public record Word(String text, Row row) {
  /** Whether an icon is drawn by its own text, which then starts with a move to a number. */
  public static boolean isPath(String icon) {
    return icon.length() > 1 && icon.charAt(0) == 'M' && icon.charAt(1) <= '9';
  }
}
