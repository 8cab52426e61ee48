package flatshade.freescape.games.darkside;

import static flatshade.freescape.formats.Database.RECORD_ID;
import static flatshade.freescape.formats.Database.RECORD_LENGTH;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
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
  private static final int FIRST_TOWER_FOOT = 227;
  private static final int FIRST_EDGE = 240;
  private static final int FEWEST_PARTS = 12;
  private static final int MOST_PARTS = 32;

  private final List<Solid> kit = new ArrayList<>();

  private DarkSideEdition(Database database) {
    super(database, "Dark Side", "dark-side");
    findKit(database.image());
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

  private void addTowers(List<Integer> feet, List<Item> items) {
    for (int tower = 0; tower < Math.min(3, feet.size() / 3); tower++) {
      Point foot =
          Point.cells(feet.get(3 * tower), feet.get(3 * tower + 1), feet.get(3 * tower + 2));
      if (foot.equals(Point.ZERO)) {
        continue;
      }
      for (int storey = 0; storey < 4; storey++) {
        for (Solid part : kit) {
          if (part.id() == FIRST_TOWER_FOOT + 6 * tower - storey) {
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
        part.label(), part.shape(), position, part.size(), part.materials(), true, script);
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
        for (int record = start; record < end; record += image.at(record + RECORD_LENGTH)) {
          if (records.read(record) instanceof Solid part) {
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
        && Records.isObject(image, record);
  }
}
