package flatshade.cli;

import flatshade.engine.play.Setup;
import flatshade.engine.world.Names;
import flatshade.engine.world.World;
import flatshade.stackmates.Library;
import java.io.File;

/** A WORLD for the commands that serve both games, so it may also name an arena or a mission. */
final class AnyWorld {
  private AnyWorld() {}

  static World open(String argument) {
    String id = Names.fold(argument);
    if (!isFile(argument)) {
      if (Library.ids(Library.arenas()).contains(id)) {
        return Library.worldFor(Setup.EMPTY.with("arena", id));
      } else if (Library.ids(Library.missions()).contains(id)) {
        return Library.worldFor(Setup.EMPTY.with("mission", id));
      }
    }
    return WorldArgument.open(argument);
  }

  static boolean isFile(String argument) {
    return new File(argument).isFile();
  }
}
