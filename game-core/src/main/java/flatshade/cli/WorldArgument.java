package flatshade.cli;

import flatshade.engine.BadInput;
import flatshade.engine.world.World;
import flatshade.freescape.database.Worlds;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A command's WORLD: a game file, a world text file, or a bundled name. */
final class WorldArgument {
  static final String DESCRIPTION = "A game file, a world text file, or a name such as borehole.";

  private WorldArgument() {}

  /** A file of that name comes before a bundled world. */
  static World open(String argument) {
    Path file;
    try {
      file = Path.of(argument);
    } catch (InvalidPathException invalid) {
      throw new BadInput("Cannot read " + argument + ": " + invalid.getReason() + ".");
    }
    World bundled = Files.isRegularFile(file) ? null : Worlds.bundled(argument);
    return bundled != null ? bundled : Worlds.open(UserFiles.read(file), argument);
  }
}
