package flatshade.freescape.core;

import flatshade.engine.world.Row;
import flatshade.engine.world.World;

/**
 * The figures that a world may set in any game.
 *
 * @param timeLimit in seconds; 0 for none
 * @param startLevel the player's height at the start; each level is one cell times the area's scale
 * @param climb the highest step, in cells before the area's scale
 * @param fall the longest harmless drop, likewise
 * @param startStep an index into {@link Title#steps}
 * @param startTurn an index into {@link Title#turns}
 */
public record WorldSettings(
    int timeLimit,
    int startLevel,
    int highestLevel,
    int climb,
    int fall,
    int startStep,
    int startTurn) {

  private static final int LONGEST_TIME = 200 * 60 * 60;

  static WorldSettings of(World world, Title title) {
    WorldSettings usual = title.defaults();
    int highest = read(world, "heights", 1, 1, 8, usual.highestLevel);
    return new WorldSettings(
        read(world, "time-limit", 0, 0, LONGEST_TIME, usual.timeLimit),
        read(world, "heights", 0, 1, highest, usual.startLevel),
        highest,
        read(world, "climb", 0, 0, 63, usual.climb),
        read(world, "fall", 0, 0, 63, usual.fall),
        read(world, "step", 0, 0, title.steps().size() - 1, usual.startStep),
        read(world, "turn", 0, 0, title.turns().size() - 1, usual.startTurn));
  }

  /** One value of one of the world's rows, or the usual value if it has no such row. */
  public static int read(World world, String keyword, int index, int least, int most, int usual) {
    Row row = Row.first(world.rows(), keyword);
    return row == null ? usual : row.whole(index, least, most);
  }
}
