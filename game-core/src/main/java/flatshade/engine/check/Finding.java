package flatshade.engine.check;

import flatshade.engine.world.Point;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a check has found.
 *
 * @param error whether it spoils the game; a warning is probably not what was meant
 * @param line counting from 1; 0 if it has none in the text that was checked
 * @param message the cause, after the file and line, or for a game file after the area
 * @param area the id of the area that it is in, or {@link #NO_AREA}
 * @param place where in that area, if it is anywhere
 */
public record Finding(
    boolean error, int line, String cause, String message, int area, @Nullable Point place) {
  public static final int NO_AREA = -1;
}
