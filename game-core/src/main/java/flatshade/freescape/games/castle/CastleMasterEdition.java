package flatshade.freescape.games.castle;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Row;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.Edition;
import flatshade.freescape.formats.HeaderLayout;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Castle Master and its sequel: area names and messages come from one table in the program. */
public final class CastleMasterEdition extends Edition {
  private static final int ENTRY = 16;
  private static final int FEWEST_MESSAGES = 40;
  private static final int MOST_MESSAGES = 128;

  /** The area outside the castle, and those where no rock carries the player. */
  private static final int WILDERNESS = 1;

  private static final List<Integer> NO_ROCK_TRAVEL = List.of(16, 21);

  /** What the rules call the games' messages, from 1. */
  private static final String[] NOTICES = {
    "overrun",
    "out-of-strength",
    "crushed",
    "fatal-fall",
    "won",
    "",
    "out-of-reach",
    "no-effect",
    "",
    "",
    "no-room",
    "too-weak",
    "crawling",
    "walking",
    "running"
  };

  private static final int FIRST_SPIRIT = 125;
  private static final int GROUP_LIST = 254;
  private static final List<List<Integer>> SPIRIT_GROUPS =
      List.of(List.of(195, 212), List.of(191), List.of(182));

  private final boolean sequel;
  private final List<String> messages;

  private CastleMasterEdition(Database database) {
    super(
        database,
        isSequel(database) ? "Castle Master II" : "Castle Master",
        CastleMasterTitle.NAME);
    sequel = isSequel(database);
    messages = findMessages(database.file());
  }

  public static @Nullable Edition recognise(Database database) {
    return database.layout().compact()
            || (database.layout() == HeaderLayout.NUMBERED_AREAS && usesBranches(database))
        ? new CastleMasterEdition(database)
        : null;
  }

  private static boolean isSequel(Database database) {
    return database.layout().compact() && database.header(3) == 2;
  }

  @Override
  protected String areaName(int area) {
    int index = database.image().at(area + (database.layout().compact() ? 7 : 10));
    int message = index + (sequel ? 41 : 16);
    boolean named = database.areaId(area) != Area.SHARED && message <= messages.size();
    return named ? messages.get(message - 1) : "";
  }

  /** On the machines that have groups, a spirit's record calls for those that are its figure. */
  @Override
  protected List<Item> items(int area) {
    List<Item> items = super.items(area);
    List<Integer> groups = new ArrayList<>();
    for (Item item : items) {
      int spirit = item.id() - FIRST_SPIRIT;
      if (item instanceof Marker && spirit >= 0 && spirit < SPIRIT_GROUPS.size()) {
        groups.addAll(SPIRIT_GROUPS.get(spirit));
      }
    }
    if (!database.layout().compact() && !groups.isEmpty()) {
      items.add(new Assembly(Label.of(GROUP_LIST), groups));
    }
    return items;
  }

  @Override
  protected List<Row> areaRows(int area) {
    List<Row> rows = new ArrayList<>(skyAndGround(area));
    if (database.areaId(area) == WILDERNESS && !rows.isEmpty()) {
      rows.addAll(Hills.rows(database));
    }
    if (NO_ROCK_TRAVEL.contains(database.areaId(area))) {
      rows.add(Row.of("no-rock-travel"));
    }
    return rows;
  }

  @Override
  protected List<String> messages() {
    return messages;
  }

  @Override
  protected boolean brightCga() {
    return true;
  }

  @Override
  protected List<Row> worldRows() {
    List<Row> rows = new ArrayList<>();
    if (database.layout().compact()) {
      int settings = database.layout().scripts + 2;
      rows.add(Row.ofNumbers("strength", Math.max(1, Math.min(24, database.header(5)))));
      rows.add(
          Row.ofNumbers(
              "strides", positive(settings), positive(settings + 1), positive(settings + 2)));
      rows.add(Row.ofNumbers("spirits", positive(settings + 3)));
      rows.add(Row.ofNumbers("fall", Math.min(8, positive(settings + 4))));
      rows.add(Row.ofNumbers("climb", Math.min(8, positive(settings + 5))));
    }
    if (sequel) {
      rows.add(Row.of("getaway"));
    } else {
      rows.add(Row.ofNumbers("visit-score", 17_500));
      rows.add(Row.ofNumbers("key-score", 125_000));
      rows.add(Row.of("twins"));
      rows.addAll(Riddles.find(database.file()));
    }
    for (int i = 0; i < NOTICES.length && !messages.isEmpty(); i++) {
      if (!NOTICES[i].isEmpty()) {
        rows.add(Row.of("says", NOTICES[i], messages.get(i)));
      }
    }
    return rows;
  }

  private int positive(int offset) {
    return Math.max(1, database.header(offset));
  }

  /** The table is a long run of entries, each an indent flag and 15 characters. */
  private static List<String> findMessages(Image file) {
    List<String> found = new ArrayList<>();
    for (int start = 0; start < file.size(); start++) {
      int count = 0;
      while (count < MOST_MESSAGES && isText(file, start + count * ENTRY, ENTRY - 1)) {
        count++;
      }
      if (count >= FEWEST_MESSAGES) {
        for (int i = 1; i < count; i++) {
          found.add(Database.text(file, start + i * ENTRY + 1, ENTRY - 1));
        }
        break;
      }
    }
    return found;
  }

  /** Whether an indent flag and so many characters start here. */
  static boolean isText(Image file, int entry, int length) {
    boolean fits = file.at(entry) <= 1;
    for (int i = 1; i <= length && fits; i++) {
      fits = Database.isPrintable(file.at(entry + i));
    }
    return fits;
  }

  private static boolean usesBranches(Database database) {
    for (Script script : database.allScripts()) {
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
