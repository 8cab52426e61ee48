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
 * @param reached how near to that place a walker gets, if it is one that cannot be walked to
 */
public record Finding(
    boolean error,
    int line,
    String cause,
    String message,
    int area,
    @Nullable Point place,
    @Nullable Point reached) {
  public static final int NO_AREA = -1;
}
