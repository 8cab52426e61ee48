package flatshade.freescape.database;

import flatshade.engine.world.Row;
import java.util.List;

/** Total Eclipse, from descriptions alone: no real file has been tried. */
final class TotalEclipseEdition extends Edition {
  private static final List<Integer> OUTDOOR_AREAS = List.of(1, 51);

  TotalEclipseEdition(Database database) {
    super(database, "Total Eclipse", "total-eclipse");
  }

  /** The header holds the index of a name that lies in the program, and a short room code. */
  @Override
  String areaName(int area) {
    String code = Database.text(database.image(), area + 11, 4);
    return ("Region " + (database.image().at(area + 10) + 1) + " " + code).trim();
  }

  @Override
  List<Row> areaRows(int area) {
    return OUTDOOR_AREAS.contains(database.areaId(area)) ? skyAndGround(area) : List.of();
  }

  @Override
  boolean brightCga() {
    return true;
  }
}
