package flatshade.freescape.formats;

import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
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

  /** The keyword of a row that says what a file lacks: a word for the kind, then numbers. */
  public static final String LACKS = "lacks";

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
    return records.read(database.records(area));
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

  /**
   * A table of texts of one width that lies so far before the database, or none if there is not one
   * there. Other releases than the one measured keep theirs elsewhere.
   */
  protected final List<String> textsBefore(int distance, int count, int width) {
    List<String> texts = new ArrayList<>();
    int start = database.base() - distance;
    int printable = 0;
    for (int i = 0; i < count * width; i++) {
      printable += Database.isPrintable(database.image().at(start + i)) ? 1 : 0;
    }
    // A program may write figures, or marks of its own, into a few of them.
    for (int i = 0; i < count && printable >= count * width - count / 2; i++) {
      texts.add(Database.text(database.image(), start + i * width, width));
    }
    return texts;
  }

  /** Has the rules use the game's own words, given each message's notice key or an empty one. */
  protected final void addRewordings(List<Row> rows, List<String> keysByNumber) {
    List<String> messages = messages();
    for (int i = 0; i < Math.min(keysByNumber.size(), messages.size()); i++) {
      if (!keysByNumber.get(i).isEmpty() && !messages.get(i).isEmpty()) {
        rows.add(Row.of("says", keysByNumber.get(i), messages.get(i)));
      }
    }
  }

  /** An area's first entrance with an id, if it has both. */
  protected final @Nullable Entrance entrance(int areaId, int id) {
    for (int area : database.areas()) {
      if (database.areaId(area) == areaId) {
        for (int record : database.records(area)) {
          if (records.read(record) instanceof Entrance entrance && entrance.id() == id) {
            return entrance;
          }
        }
        return null;
      }
    }
    return null;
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
