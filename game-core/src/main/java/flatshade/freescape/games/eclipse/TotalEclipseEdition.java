package flatshade.freescape.games.eclipse;

import flatshade.engine.world.Row;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.Edition;
import flatshade.freescape.formats.HeaderLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Total Eclipse, from descriptions alone: no real file has been tried. */
public final class TotalEclipseEdition extends Edition {
  private static final List<Integer> OUTDOOR_AREAS = List.of(1, 51);

  private TotalEclipseEdition(Database database) {
    super(database, "Total Eclipse", "total-eclipse");
  }

  public static @Nullable Edition recognise(Database database) {
    return database.layout() == HeaderLayout.NUMBERED_AREAS
        ? new TotalEclipseEdition(database)
        : null;
  }

  /** The header holds the index of a name that lies in the program, and a short room code. */
  @Override
  protected String areaName(int area) {
    String code = Database.text(database.image(), area + 11, 4);
    return ("Region " + (database.image().at(area + 10) + 1) + " " + code).trim();
  }

  @Override
  protected List<Row> areaRows(int area) {
    return OUTDOOR_AREAS.contains(database.areaId(area)) ? skyAndGround(area) : List.of();
  }

  @Override
  protected boolean brightCga() {
    return true;
  }
}
