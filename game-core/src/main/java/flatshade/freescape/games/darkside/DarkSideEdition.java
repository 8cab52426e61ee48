package flatshade.freescape.games.darkside;

import static flatshade.freescape.formats.Database.RECORD_ID;
import static flatshade.freescape.formats.Database.RECORD_LENGTH;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.freescape.core.Finale;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.Edition;
import flatshade.freescape.formats.HeaderLayout;
import flatshade.freescape.formats.Records;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Dark Side, from descriptions alone: no real file has been tried. Its program builds towers and
 * sector edges from a kit of parts; here each area is given copies of its own.
 */
public final class DarkSideEdition extends Edition {
  private static final int TOWERS = 255;
  private static final int FIRST_PART = 224;
  private static final int FIRST_GUN_PART = 248;
  private static final int FIRST_EDGE = 240;
  private static final int FEWEST_PARTS = 12;
  private static final int MOST_PARTS = 32;

  private static final int POLE = 18;
  private static final int TIME_LIMIT = 0xB4;
  private static final int FINALE_ENTRANCE = 26;

  /** On the ZX Spectrum, how far before the database the messages lie. */
  private static final int MESSAGES_BEFORE = 0x5EBC - 0x0565;

  /** What the rules call the game's messages, from 1. */
  private static final List<String> NOTICES =
      List.of(
          "",
          "tower-grew-back",
          "tower-destroyed",
          "",
          "",
          "",
          "",
          "",
          "",
          "",
          "crushed",
          "pack-on",
          "pack-off",
          "no-fuel",
          "out-of-time",
          "out-of-shield",
          "out-of-fuel",
          "fatal-fall",
          "",
          "won");

  private final List<Solid> kit = new ArrayList<>();
  private final List<Item> gun = new ArrayList<>();
  private final List<Wiring.Site> towers = new ArrayList<>();

  private DarkSideEdition(Database database) {
    super(database, "Dark Side", DarkSideTitle.NAME);
    findKit(database.image());
    for (int area : database.areas()) {
      for (Item item : items(area)) {
        for (int index = 0; index < Towers.MOST_IN_AN_AREA; index++) {
          Wiring.Site site = new Wiring.Site(database.areaId(area), index);
          if (item.id() == Towers.heartId(index)
              && item instanceof Solid
              && !towers.contains(site)) {
            towers.add(site);
          }
        }
      }
    }
  }

  public static @Nullable Edition recognise(Database database) {
    return database.layout() == HeaderLayout.NAMED_AREAS ? new DarkSideEdition(database) : null;
  }

  @Override
  protected String areaName(int area) {
    return Database.text(database.image(), area + 10, 15);
  }

  @Override
  protected List<Item> items(int area) {
    List<Item> items = super.items(area);
    for (int record : database.records(area)) {
      if (Records.isList(database.image(), record)) {
        List<Integer> numbers = records.numbers(record);
        if (database.image().at(record + RECORD_ID) == TOWERS) {
          addTowers(numbers, items);
        } else {
          addEdges(numbers, items);
        }
      }
    }
    return items;
  }

  @Override
  protected List<Item> outsideItems() {
    return gun;
  }

  @Override
  protected List<String> messages() {
    return textsBefore(MESSAGES_BEFORE, 27, 16);
  }

  @Override
  protected List<Row> areaRows(int area) {
    List<Row> rows = new ArrayList<>();
    for (Wiring.Site tower : towers) {
      if (tower.area() == database.areaId(area)) {
        List<String> values = new ArrayList<>(List.of(Integer.toString(tower.index())));
        for (Wiring.Site feed : Wiring.feeding(tower)) {
          if (towers.contains(feed)) {
            values.add(Integer.toString(feed.area()));
            values.add(Integer.toString(feed.index()));
          }
        }
        rows.add(new Row(Towers.ROW, values, Origin.NONE));
      }
    }
    if (database.areaId(area) == POLE) {
      rows.add(Row.of(Pole.ROW));
    }
    return rows;
  }

  @Override
  protected List<Row> worldRows() {
    List<Row> rows = new ArrayList<>();
    if (database.header(TIME_LIMIT + 2) == ':') {
      rows.add(Row.ofNumbers("time-limit", 60 * twoDigits(TIME_LIMIT) + twoDigits(TIME_LIMIT + 3)));
    }
    if (entrance(1, FINALE_ENTRANCE) != null) {
      rows.add(Row.ofNumbers(Finale.ROW, 1, FINALE_ENTRANCE));
    }
    if (kit.isEmpty()) {
      rows.add(Row.of(LACKS, "parts"));
    } else if (towers.size() < Wiring.count()) {
      rows.add(Row.of(LACKS, "towers", "" + (Wiring.count() - towers.size()), "" + Wiring.count()));
    }
    addRewordings(rows, NOTICES);
    return rows;
  }

  private int twoDigits(int offset) {
    return 10 * Numbers.clamp(database.header(offset) - '0', 0, 9)
        + Numbers.clamp(database.header(offset + 1) - '0', 0, 9);
  }

  private void addTowers(List<Integer> feet, List<Item> items) {
    for (int tower = 0; tower < Math.min(Towers.MOST_IN_AN_AREA, feet.size() / 3); tower++) {
      Point foot =
          Point.cells(feet.get(3 * tower), feet.get(3 * tower + 1), feet.get(3 * tower + 2));
      if (foot.equals(Point.ZERO)) {
        continue;
      }
      for (int storey = Towers.PARTS - 1; storey >= 0; storey--) {
        for (Solid part : kit) {
          if (part.id() == Towers.topId(tower) + storey) {
            items.add(copy(part, foot, part.script()));
            foot = foot.with(1, foot.y() + part.size().y());
          }
        }
      }
    }
  }

  /** An edge with a neighbour gets a crossing that leads there; one without gets a wall. */
  private void addEdges(List<Integer> pairs, List<Item> items) {
    for (int edge = 0; edge < Math.min(4, pairs.size() / 2); edge++) {
      int neighbour = pairs.get(2 * edge + 1);
      for (Solid part : kit) {
        if (part.id() == FIRST_EDGE + 2 * edge + (neighbour == 0 ? 1 : 0)) {
          items.add(copy(part, part.position(), leadingTo(neighbour, part.script())));
        }
      }
    }
  }

  private static Script leadingTo(int area, Script script) {
    List<Instruction> steps = new ArrayList<>();
    for (Instruction step : script.instructions()) {
      boolean redirect = step.opcode() == Opcode.GOTO && area != 0;
      steps.add(
          redirect ? new Instruction(step.trigger(), Opcode.GOTO, area, step.second()) : step);
    }
    return new Script(steps);
  }

  private static Solid copy(Solid part, Point position, Script script) {
    return new Solid(
            part.label(),
            part.shape(),
            part.position(),
            part.size(),
            part.materials(),
            true,
            script)
        .movedTo(position);
  }

  private void findKit(Image image) {
    for (int start = 0; start < image.size(); start++) {
      int seen = 0;
      int end = start;
      while (isNewPart(image, end, seen)) {
        seen |= 1 << (image.at(end + RECORD_ID) % MOST_PARTS);
        end += image.at(end + RECORD_LENGTH);
      }
      if (Integer.bitCount(seen) >= FEWEST_PARTS) {
        List<Integer> starts = new ArrayList<>();
        for (int record = start; record < end; record += image.at(record + RECORD_LENGTH)) {
          starts.add(record);
        }
        for (Item item : records.read(starts)) {
          if (item.id() >= FIRST_GUN_PART) {
            gun.add(item);
          } else if (item instanceof Solid part) {
            kit.add(part);
          }
        }
        return;
      }
    }
  }

  private static boolean isNewPart(Image image, int record, int seen) {
    int id = image.at(record + RECORD_ID);
    return id >= FIRST_PART
        && (seen >> (id % MOST_PARTS) & 1) == 0
        && (Records.isObject(image, record)
            || (id > FIRST_GUN_PART && Records.isGroup(image, record)));
  }
}
