package flatshade.cli.io;

import flatshade.BundledWorlds;
import flatshade.engine.Names;
import flatshade.engine.world.World;
import flatshade.freescape.database.Worlds;

/** A command's WORLD: a game file, a world text file, or a bundled world, arena or mission. */
public final class WorldArgument {
  public static final String DESCRIPTION =
      "A game file, a world text file, or a name such as borehole or harbour.";

  private WorldArgument() {}

  /** A file of that name comes before anything bundled. */
  public static World open(String argument) {
    boolean bundled =
        !UserFiles.isFile(argument) && BundledWorlds.names().contains(Names.fold(argument));
    return bundled
        ? BundledWorlds.named(argument)
        : Worlds.open(UserFiles.read(argument), argument);
  }
}
