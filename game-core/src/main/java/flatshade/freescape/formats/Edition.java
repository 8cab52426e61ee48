package flatshade.freescape.formats;

import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one game keeps in its files beyond the areas and records that all of them share. */
public abstract class Edition {
  /** Gives a reader for a database that is this game's, and otherwise null. */
  public interface Recogniser {
    @Nullable Edition recognise(Database database);
  }

  protected final Database database;
  protected final Records records;
  protected final String title;
  protected final String rules;

  protected Edition(Database database, String title, String rules) {
    this.database = database;
    this.records = new Records(database);
    this.title = title;
    this.rules = rules;
  }

  protected abstract String areaName(int area);

  protected List<Item> items(int area) {
    List<Item> items = new ArrayList<>();
    for (int record : database.records(area)) {
      items.add(records.read(record));
    }
    return items;
  }

  protected List<Row> areaRows(int area) {
    return List.of();
  }

  /** Objects that belong in {@link Area#SHARED} but lie outside the database. */
  protected List<Item> outsideItems() {
    return List.of();
  }

  protected List<String> messages() {
    return List.of();
  }

  protected List<Row> worldRows() {
    return List.of();
  }

  protected boolean brightCga() {
    return false;
  }

  /** Sky and ground from an area's first byte. If one is missing the other fills the view. */
  protected final List<Row> skyAndGround(int area) {
    int sky = database.image().at(area) & 15;
    int ground = database.image().at(area) >> 4;
    if (sky == 0 && ground == 0) {
      return List.of();
    }
    return List.of(
        Row.ofNumbers("sky", sky == 0 ? ground : sky),
        Row.ofNumbers("ground", ground == 0 ? sky : ground));
  }
}
