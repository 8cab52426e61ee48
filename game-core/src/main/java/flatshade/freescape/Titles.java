package flatshade.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.world.World;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.Edition;
import flatshade.freescape.games.castle.CastleMaster;
import flatshade.freescape.games.castle.CastleMasterEdition;
import flatshade.freescape.games.darkside.DarkSide;
import flatshade.freescape.games.darkside.DarkSideEdition;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.DrillerEdition;
import flatshade.freescape.games.eclipse.TotalEclipse;
import flatshade.freescape.games.eclipse.TotalEclipseEdition;
import java.util.ArrayList;
import java.util.List;

/** The table of games. Each is a folder under {@code games}, and a row here. */
public final class Titles {
  /** A game's rules, and how to know its files; the first row that knows a file reads it. */
  private record Entry(Title title, Edition.Recogniser files) {}

  private static final List<Entry> ROWS =
      List.of(
          new Entry(Driller.TITLE, DrillerEdition::recognise),
          new Entry(DarkSide.TITLE, DarkSideEdition::recognise),
          new Entry(CastleMaster.TITLE, CastleMasterEdition::recognise),
          new Entry(TotalEclipse.TITLE, TotalEclipseEdition::recognise));

  private Titles() {}

  /** What a world's {@code rules} may say. */
  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Entry row : ROWS) {
      names.add(row.title.name());
    }
    return names;
  }

  /** The game whose rules a world names. */
  public static Title of(World world) {
    int index = names().indexOf(world.rules());
    if (index < 0) {
      throw new BadInput(
          "This world is for the rules \""
              + world.rules()
              + "\". Freescape's are: "
              + String.join(", ", names())
              + ".");
    }
    return ROWS.get(index).title;
  }

  /** As {@link Simulation#start}, by the rules that the world names. */
  public static Simulation start(World world, int seed) {
    return Simulation.start(of(world), world, seed);
  }

  /** As {@link Saves#read}, by the rules that the world names. */
  public static Simulation load(World world, String save) {
    return Saves.read(of(world), world, save);
  }

  /** A database does not name its game; its layout and contents tell. */
  public static Edition edition(Database database) {
    for (Entry row : ROWS) {
      Edition edition = row.files.recognise(database);
      if (edition != null) {
        return edition;
      }
    }
    throw new IllegalStateException("No game has the layout " + database.layout());
  }
}
