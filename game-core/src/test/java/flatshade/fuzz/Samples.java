package flatshade.fuzz;

import flatshade.Resources;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.Databases;
import flatshade.freescape.formats.LaterGames;
import java.util.List;
import java.util.stream.Stream;

/** Small, sound games, for the fuzzers to start from. */
final class Samples {
  static final List<byte[]> DATABASES =
      List.of(
          Databases.driller(Databases.ONE_BIT),
          Databases.join(Databases.drillerProgram(), Databases.driller(Databases.PLANES)),
          Databases.widened(Databases.driller(Databases.ONE_BIT)),
          Databases.castleMaster(),
          Databases.castleMasterForDos(),
          Databases.darkSide(),
          LaterGames.withGroups(false),
          LaterGames.withGroups(true),
          Databases.totalEclipse());

  /** Uses every statement of world text. */
  static final String SAMPLER_TEXT = Resources.text("samples/version-1.world");

  static final String ARENA_TEXT = Resources.text("samples/small-arena.world");

  static final World SAMPLER = WorldText.parse("sampler", SAMPLER_TEXT);
  static final World ARENA = WorldText.parse("arena", ARENA_TEXT);

  /** At least one for each Freescape game's rules. */
  static final List<World> WORLDS =
      Stream.concat(Stream.of(SAMPLER), DATABASES.stream().map(game -> Worlds.open(game, "file")))
          .toList();

  /** Uses what world text has gained since: animations, gauges, things, lights and translations. */
  static final String LATER_TEXT = Resources.text("samples/later-statements.world");

  private Samples() {}

  static String template(String name) {
    return Bundled.text("/flatshade/templates/" + name + ".world");
  }
}
