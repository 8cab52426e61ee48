package flatshade;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Library;
import java.util.ArrayList;
import java.util.List;

/** Every world that comes with Flatshade: Freescape's, and Stackmates' arenas and missions. */
public final class BundledWorlds {
  private BundledWorlds() {}

  public static List<String> names() {
    List<String> names = new ArrayList<>(Worlds.BUNDLED);
    names.addAll(Library.ids(Library.arenas()));
    names.addAll(Library.ids(Library.missions()));
    return names;
  }

  /**
   * The world with this name, in any letter case.
   *
   * @throws BadInput if there is none, with the name that was probably meant
   */
  public static World named(String name) {
    String id = Names.fold(name);
    if (Library.ids(Library.arenas()).contains(id)) {
      return Library.worldFor(Setup.EMPTY.with("arena", id));
    }
    if (Library.ids(Library.missions()).contains(id)) {
      return Library.worldFor(Setup.EMPTY.with("mission", id));
    }
    World world = Worlds.bundled(id);
    if (world == null) {
      throw new BadInput(
          "No bundled world is called '" + name + "'" + Spelling.advice(id, names()));
    }
    return world;
  }
}
