package flatshade.freescape.games.driller;

import static flatshade.freescape.formats.Database.RECORD_ID;
import static flatshade.freescape.formats.Database.RECORD_LENGTH;

import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.Edition;
import flatshade.freescape.formats.HeaderLayout;
import flatshade.freescape.formats.Records;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Driller: gas in the area headers; the rig, the Skanner and the messages in the program. */
public final class DrillerEdition extends Edition {
  private static final int TIME_LIMIT = 0xB4;
  private static final int LAST_SECTOR = 18;
  private static final int END_AREA = 127;
  private static final int MESSAGE_LENGTH = 14;
  private static final int LAST_SKANNER_PART = 248;

  /** Where the rig's parts, from id 255 down, stand within its site. */
  private static final List<Point> RIG =
      List.of(
          Point.cells(2, 0, 2),
          Point.cells(0, 10, 0),
          Point.cells(3, 11, 3),
          Point.cells(5, 19, 5),
          Point.cells(5, 20, 5));

  /** What the rules call each stored message. */
  private static final String[] NOTICES = {
    "sector-safe", "sector-unsafe", "not-a-sector", "rig-placed", "site-unsuitable",
    "gas-amount", "gas-share", "low-energy", "in-jet", "no-gas",
    "rig-collected", "working", "rig-already-here", "no-rig-here", "out-of-time",
    "out-of-shield", "out-of-energy", "fatal-fall", "", "won"
  };

  private DrillerEdition(Database database) {
    super(database, "Driller", DrillerTitle.NAME);
  }

  public static @Nullable Edition recognise(Database database) {
    return database.layout() == HeaderLayout.NAMED_AREAS && matches(database)
        ? new DrillerEdition(database)
        : null;
  }

  private static boolean matches(Database database) {
    for (int area : database.areas()) {
      for (int record : database.records(area)) {
        if (Records.isList(database.image(), record)) {
          return false;
        }
      }
    }
    return database.header(TIME_LIMIT + 2) == ':' && database.header(TIME_LIMIT + 5) == ':';
  }

  @Override
  protected String areaName(int area) {
    Image image = database.image();
    // A finished game writes its count of sectors over the start of this name.
    boolean counted = database.areaId(area) == END_AREA && digit(image.at(area + 15)) >= 0;
    return counted
        ? ("0 " + Database.text(image, area + 16, 9)).trim()
        : Database.text(image, area + 13, 12);
  }

  @Override
  protected List<Row> areaRows(int area) {
    Image image = database.image();
    return database.areaId(area) > LAST_SECTOR
        ? List.of()
        : List.of(
            Row.ofNumbers("gas", image.at(area + 10), image.at(area + 11), image.at(area + 12)));
  }

  @Override
  protected List<Item> outsideItems() {
    Image image = database.image();
    for (int start = 0; start < image.size(); start++) {
      int count = 0;
      for (int record = start; isPart(record, count); count++) {
        record += image.at(record + RECORD_LENGTH);
      }
      if (count >= RIG.size()) {
        return parts(start, count);
      }
    }
    return List.of();
  }

  private boolean isPart(int record, int index) {
    int id = database.image().at(record + RECORD_ID);
    return id == 255 - index
        && id >= LAST_SKANNER_PART
        && Records.isObject(database.image(), record);
  }

  /** The program moves the rig about, so the positions in its records mean nothing. */
  private List<Item> parts(int start, int count) {
    List<Item> parts = new ArrayList<>();
    int record = start;
    for (int i = 0; i < count; i++) {
      Item item = records.read(record);
      if (i < RIG.size() && item instanceof Solid part) {
        item =
            new Solid(
                part.label(),
                part.shape(),
                RIG.get(i),
                part.size(),
                part.materials(),
                false,
                part.script());
      }
      parts.add(item);
      record += database.image().at(record + RECORD_LENGTH);
    }
    return parts;
  }

  @Override
  protected List<Row> worldRows() {
    List<Row> rows = new ArrayList<>();
    rows.add(Row.ofNumbers("time-limit", timeLimit()));
    rows.add(Row.ofNumbers("probe", setting(0x08, 1, 63, 48), setting(0x09, 1, 63, 50)));
    rows.add(Row.ofNumbers("jet", setting(0x06, 1, 63, 29), setting(0x07, 1, 63, 34)));
    int highest = setting(0xBF, 1, 8, 4);
    rows.add(Row.ofNumbers("heights", setting(0xBE, 1, highest, Math.min(2, highest)), highest));
    rows.add(Row.ofNumbers("climb", setting(0xBD, 1, 8, 2)));
    rows.add(Row.ofNumbers("fall", setting(0xBC, 1, 8, 2)));
    rows.add(Row.ofNumbers("step", setting(0xC2, 0, 7, 7)));
    rows.add(Row.ofNumbers("turn", setting(0xC3, 0, 5, 2)));
    if (database.header(0xC1) != 0) {
      rows.add(Row.of("start-in-jet"));
    }
    for (int area : database.areas()) {
      if (database.areaId(area) == END_AREA && Row.first(rows, "end-area") == null) {
        rows.add(Row.ofNumbers("end-area", END_AREA, 0));
      }
    }
    addNotices(rows);
    return rows;
  }

  /** A header value, unless this release keeps something else there. */
  private int setting(int offset, int least, int most, int usual) {
    int value = database.header(offset);
    return value >= least && value <= most ? value : usual;
  }

  private int timeLimit() {
    int seconds = 0;
    for (int field = TIME_LIMIT; field < TIME_LIMIT + 8; field += 3) {
      int tens = Math.max(0, digit(database.header(field)));
      seconds = 60 * seconds + 10 * tens + Math.max(0, digit(database.header(field + 1)));
    }
    return seconds;
  }

  private void addNotices(List<Row> rows) {
    int start = database.file().find("SECTOR CLEARED");
    for (int i = 0; i < NOTICES.length && start >= 0; i++) {
      String text = Database.text(database.file(), start + i * MESSAGE_LENGTH, MESSAGE_LENGTH);
      // Two of the messages start with a number, which the program overwrites as it runs.
      int digits = 0;
      while (digits < text.length() && digit(text.charAt(digits)) >= 0) {
        digits++;
      }
      if (!NOTICES[i].isEmpty() && !text.isEmpty()) {
        rows.add(Row.of("says", NOTICES[i], (digits > 0 ? "{}" : "") + text.substring(digits)));
      }
    }
  }

  private static int digit(int code) {
    return code >= '0' && code <= '9' ? code - '0' : -1;
  }
}
