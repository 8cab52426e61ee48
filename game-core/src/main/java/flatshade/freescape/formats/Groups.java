package flatshade.freescape.formats;

import static flatshade.freescape.formats.Database.RECORD_ID;
import static flatshade.freescape.formats.Database.RECORD_LENGTH;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Leg;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;

/** Reads group records as animations, from descriptions alone: no real file has been tried. */
final class Groups {
  /** The originals take one step a frame; this is about their best pace. */
  private static final int STEP_TICKS = 10;

  private static final int STEPS = 12;
  private static final int[] MEMBER_OFFSETS = {0, 4, 9};
  private static final int SCRIPT = 0x01;
  private static final int REWIND = 0x80;

  private final Database database;
  private final Image image;
  private final boolean[] startedByScript = new boolean[256];

  /** Whether steps are packed into 16-bit values, as all but the last games have them. */
  private final boolean packed;

  Groups(Database database) {
    this.database = database;
    image = database.image();
    boolean branches = false;
    for (Script script : database.allScripts()) {
      for (Instruction step : script.instructions()) {
        startedByScript[step.first() & 0xFF] |= step.opcode() == Opcode.STARTANIM;
        branches |= step.opcode() == Opcode.ENDIF || step.opcode() == Opcode.EXECUTE;
      }
    }
    packed = database.wide() && !branches;
  }

  /** A group that no script starts runs by itself. Its members are put where it holds them. */
  Animation read(int record, List<Item> items) {
    int id = image.at(record + RECORD_ID);
    boolean waits = startedByScript[id];
    List<Integer> members = new ArrayList<>();
    Point anchor = null;
    for (int i = 0; i < MEMBER_OFFSETS.length; i++) {
      int index = indexOf(image.at(record + 1 + i), items);
      if (index >= 0) {
        Item member = items.get(index);
        Point offset = i == 0 ? Point.ZERO : signedCells(record + MEMBER_OFFSETS[i]);
        anchor = anchor == null ? member.position().minus(offset) : anchor;
        items.set(index, moved(member, anchor.plus(offset)));
        members.add(member.id());
        waits |= startedByScript[member.id()];
      }
    }
    List<Leg> legs = new ArrayList<>();
    boolean rewinds = readSteps(record, anchor == null ? Point.ZERO : anchor, legs);
    boolean shown = waits || (image.at(record) & 0x80) == 0;
    return new Animation(Label.of(id), members, legs, !waits, rewinds, shown);
  }

  /** Says whether the steps end by going back to the first. */
  private boolean readSteps(int record, Point anchor, List<Leg> legs) {
    int end = record + image.at(record + RECORD_LENGTH);
    Point first = null;
    Point last = anchor;
    for (int at = record + STEPS; at < end; ) {
      int kind = packed ? database.highByte(at) : image.at(at);
      if (packed ? kind == 0xFF && image.at(at) == 0xFF : kind == REWIND) {
        legs.add(slide(last, first == null ? last : first, STEP_TICKS));
        return true;
      }
      at += packed ? 0 : 1;
      if (kind == SCRIPT) {
        legs.add(cue(database.script(at + 1, Math.min(image.at(at), end - at - 1))));
        at += 1 + image.at(at);
      } else if (at + (packed ? 2 : 3) <= end) {
        Point next = position(at);
        // The jump to the first position comes before any script, so a rewind never shows.
        legs.add(
            first == null ? 0 : legs.size(), slide(last, next, first == null ? 0 : STEP_TICKS));
        first = first == null ? next : first;
        last = next;
        at += packed ? 2 : 3;
      } else {
        break;
      }
    }
    return false;
  }

  private Point position(int at) {
    return packed
        ? Point.cells(image.at(at), database.highByte(at + 1), image.at(at + 1))
        : Point.cells(image.at(at), image.at(at + 1), image.at(at + 2));
  }

  private Point signedCells(int at) {
    return Point.cells((byte) image.at(at), (byte) image.at(at + 1), (byte) image.at(at + 2));
  }

  private static Leg slide(Point from, Point to, int ticks) {
    return new Leg.Slide(to.minus(from), ticks, Leg.Pace.EVENLY);
  }

  private static Leg cue(Script script) {
    List<Instruction> steps = new ArrayList<>();
    for (Instruction step : script.instructions()) {
      steps.add(new Instruction(Trigger.TOUCH, step.opcode(), step.first(), step.second()));
    }
    return new Leg.Cue(new Script(steps));
  }

  private static int indexOf(int id, List<Item> items) {
    for (int i = 0; i < items.size() && id != 0; i++) {
      if (items.get(i).id() == id) {
        return LiveAnimation.isMovable(items.get(i)) ? i : -1;
      }
    }
    return -1;
  }

  private static Item moved(Item item, Point to) {
    if (item instanceof Sensor sensor) {
      return new Sensor(
          sensor.label(),
          to,
          sensor.material(),
          sensor.interval(),
          sensor.range(),
          sensor.directions(),
          sensor.visible(),
          sensor.script());
    }
    return ((Solid) item).movedTo(to);
  }
}
