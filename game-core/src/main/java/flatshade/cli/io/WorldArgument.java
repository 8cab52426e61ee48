package flatshade.cli.io;

import flatshade.engine.Names;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Library;
import org.jspecify.annotations.Nullable;

/** A command's WORLD: a game file, a world text file, or a bundled world, arena or mission. */
public final class WorldArgument {
  public static final String DESCRIPTION =
      "A game file, a world text file, or a name such as borehole or harbour.";

  private WorldArgument() {}

  /** A file of that name comes before anything bundled. */
  public static World open(String argument) {
    World bundled = UserFiles.isFile(argument) ? null : bundled(Names.fold(argument));
    return bundled != null ? bundled : Worlds.open(UserFiles.read(argument), argument);
  }

  private static @Nullable World bundled(String id) {
    if (Library.ids(Library.arenas()).contains(id)) {
      return Library.worldFor(Setup.EMPTY.with("arena", id));
    } else if (Library.ids(Library.missions()).contains(id)) {
      return Library.worldFor(Setup.EMPTY.with("mission", id));
    }
    return Worlds.bundled(id);
  }
}
