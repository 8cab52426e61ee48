package flatshade.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.Verb;
import flatshade.freescape.core.panel.Notice;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.Edition;
import flatshade.freescape.games.castle.CastleMasterEdition;
import flatshade.freescape.games.castle.CastleMasterTitle;
import flatshade.freescape.games.darkside.DarkSideEdition;
import flatshade.freescape.games.darkside.DarkSideTitle;
import flatshade.freescape.games.driller.DrillerEdition;
import flatshade.freescape.games.driller.DrillerTitle;
import flatshade.freescape.games.eclipse.TotalEclipseEdition;
import flatshade.freescape.games.eclipse.TotalEclipseTitle;
import flatshade.freescape.games.plain.PlainTitle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The table of games. Each is a folder under {@code games}, and a row here. */
public final class Titles {
  /** A game's rules, and how to know its files; the first row that knows a file reads it. */
  private record Entry(Title title, Edition.Recogniser files) {}

  private static final List<Entry> ROWS =
      List.of(
          new Entry(new DrillerTitle(), DrillerEdition::recognise),
          new Entry(new DarkSideTitle(), DarkSideEdition::recognise),
          new Entry(new CastleMasterTitle(), CastleMasterEdition::recognise),
          new Entry(new TotalEclipseTitle(), TotalEclipseEdition::recognise),
          new Entry(new PlainTitle(false), database -> null));

  private Titles() {}

  /** What a world's {@code rules} may say. */
  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Entry row : ROWS) {
      names.add(row.title.name());
    }
    return names;
  }

  /** The verbs of all the games. */
  static List<Verb> verbs() {
    List<Verb> verbs = new ArrayList<>();
    for (Entry row : ROWS) {
      verbs.addAll(row.title.verbs());
    }
    return verbs;
  }

  /** The game whose rules a world names. */
  public static Title of(World world) {
    int index = names().indexOf(world.rules());
    if (index < 0) {
      throw new BadInput(
          Message.of("freescape.start.unknown-rules", world.rules(), String.join(", ", names())));
    }
    return ROWS.get(index).title.asAskedBy(world);
  }

  /** As {@link Simulation#start}, by the rules that the world names. */
  public static Simulation start(World world, int seed) {
    checkRewordings(world);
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

  /** A world may reword any game's notice, so that it can be tried under other rules. */
  private static void checkRewordings(World world) {
    Set<String> keys = new LinkedHashSet<>();
    for (Entry row : ROWS) {
      for (Notice notice : row.title.notices()) {
        keys.add(notice.key());
      }
      for (Ending ending : Ending.of(row.title)) {
        keys.add(ending.notice().key());
      }
    }
    for (Notice notice : Notice.COMMON) {
      keys.add(notice.key());
    }
    for (Row row : Row.all(world.rows(), "says")) {
      if (!keys.contains(row.text(0))) {
        throw row.fault("expected one of " + String.join(", ", keys) + "; not " + row.text(0));
      }
    }
  }
}
