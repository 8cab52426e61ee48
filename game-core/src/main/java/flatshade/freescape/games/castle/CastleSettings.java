package flatshade.freescape.games.castle;

import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.WorldSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a world's rows say to these rules.
 *
 * @param strides one for each {@link Gait}
 * @param twins whether the player is a prince or a princess, come for the other
 * @param getaway whether the view draws back from the castle after a win
 * @param riddles the lines of each, by the number that prints it
 */
@Fixed
record CastleSettings(
    int strength,
    List<Integer> strides,
    Doom doom,
    int visitScore,
    int keyScore,
    boolean twins,
    boolean getaway,
    Map<Integer, List<String>> riddles) {
  static final int MOST_STRENGTH = 24;
  static final int FIRST_RIDDLE = 128;

  static final List<String> ROWS =
      List.of(
          "spirits",
          "strength",
          "strides",
          "visit-score",
          "key-score",
          "twins",
          "getaway",
          "riddle");

  private static final int MOST_PAID = 1_000_000;

  static CastleSettings of(World world) {
    List<Integer> strides = new ArrayList<>();
    for (Gait gait : Gait.ALL) {
      strides.add(WorldSettings.read(world, "strides", gait.ordinal(), 1, 255, gait.usualStride));
    }
    Map<Integer, List<String>> riddles = new LinkedHashMap<>();
    for (Row row : Row.all(world.rows(), "riddle")) {
      int number = row.whole(0, FIRST_RIDDLE, 255);
      if (row.values().size() < 2) {
        throw row.fault("needs its lines, in quotes, after its number");
      }
      riddles.put(number, row.values().subList(1, row.values().size()));
    }
    return new CastleSettings(
        WorldSettings.read(world, "strength", 0, 1, MOST_STRENGTH, 16),
        strides,
        new Doom(WorldSettings.read(world, "spirits", 0, 1, 255, 21)),
        WorldSettings.read(world, "visit-score", 0, 0, MOST_PAID, 25_000),
        WorldSettings.read(world, "key-score", 0, 0, MOST_PAID, 0),
        Row.first(world.rows(), "twins") != null,
        Row.first(world.rows(), "getaway") != null,
        riddles);
  }
}
