package flatshade.freescape.database;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Row;
import java.util.ArrayList;
import java.util.List;

/** What one game keeps in its files beyond the areas and records that all of them share. */
abstract class Edition {
  final Database database;
  final Records records;
  final String title;
  final String rules;

  Edition(Database database, String title, String rules) {
    this.database = database;
    this.records = new Records(database);
    this.title = title;
    this.rules = rules;
  }

  /** A database does not name its game either; its layout and contents tell. */
  static Edition of(Database database) {
    return switch (database.layout()) {
      case NAMED_AREAS ->
          DrillerEdition.matches(database)
              ? new DrillerEdition(database)
              : new DarkSideEdition(database);
      case NUMBERED_AREAS ->
          usesBranches(database)
              ? new CastleMasterEdition(database)
              : new TotalEclipseEdition(database);
      case COMPACT, COMPACT_C64 -> new CastleMasterEdition(database);
    };
  }

  abstract String areaName(int area);

  List<Item> items(int area) {
    List<Item> items = new ArrayList<>();
    for (int record : database.records(area)) {
      items.add(records.read(record));
    }
    return items;
  }

  List<Row> areaRows(int area) {
    return List.of();
  }

  /** Objects that belong in {@link Area#SHARED} but lie outside the database. */
  List<Item> outsideItems() {
    return List.of();
  }

  List<String> messages() {
    return List.of();
  }

  List<Row> worldRows() {
    return List.of();
  }

  boolean brightCga() {
    return false;
  }

  /** Sky and ground from an area's first byte. If one is missing the other fills the view. */
  final List<Row> skyAndGround(int area) {
    int sky = database.image().at(area) & 15;
    int ground = database.image().at(area) >> 4;
    if (sky == 0 && ground == 0) {
      return List.of();
    }
    return List.of(
        Row.ofNumbers("sky", sky == 0 ? ground : sky),
        Row.ofNumbers("ground", ground == 0 ? sky : ground));
  }

  private static boolean usesBranches(Database database) {
    List<Script> scripts = new ArrayList<>(database.worldScripts());
    Records records = new Records(database);
    for (int area : database.areas()) {
      scripts.addAll(database.areaScripts(area));
      for (int record : database.records(area)) {
        scripts.add(records.read(record).script());
      }
    }
    for (Script script : scripts) {
      for (Instruction instruction : script.instructions()) {
        Opcode opcode = instruction.opcode();
        if (opcode == Opcode.ELSE || opcode == Opcode.ENDIF || opcode == Opcode.EXECUTE) {
          return true;
        }
      }
    }
    return false;
  }
}
