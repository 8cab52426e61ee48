package flatshade.freescape.formats;

import static flatshade.freescape.formats.Database.RECORD_HEAD;
import static flatshade.freescape.formats.Database.RECORD_ID;
import static flatshade.freescape.formats.Database.RECORD_LENGTH;

import flatshade.engine.script.Script;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads object records as items. */
public final class Records {
  private static final int ENTRANCE = 0;
  private static final int CUBOID = 1;
  private static final int SENSOR = 2;
  private static final int RECTANGLE = 3;
  private static final int FIRST_PYRAMID = 4;
  private static final int LINE = 10;
  private static final int GROUP = 15;

  /** By type, the length of a record without its script. */
  private static final int[] FIXED_LENGTH = {
    9, 12, 14, 10, 16, 16, 16, 16, 16, 16, 16, 19, 22, 25, 28, 9
  };

  private static final int HIDDEN_AT_START = 0x80;
  private static final int DEGREES_PER_UNIT = 5;
  private static final int FIRST_LIST_ID = 254;

  private final Database database;
  private final Image image;
  private @Nullable Groups groups;

  public Records(Database database) {
    this.database = database;
    this.image = database.image();
  }

  /** Whether this is an entrance record put to use as a list of numbers. */
  public static boolean isList(Image image, int record) {
    return (image.at(record) & 15) == ENTRANCE && image.at(record + RECORD_ID) >= FIRST_LIST_ID;
  }

  /** Whether this could be the record of a solid or a sensor. */
  public static boolean isObject(Image image, int record) {
    int type = image.at(record) & 15;
    return type != ENTRANCE
        && type != GROUP
        && image.at(record + RECORD_LENGTH) >= FIXED_LENGTH[type];
  }

  public static boolean isGroup(Image image, int record) {
    return (image.at(record) & 15) == GROUP && image.at(record + RECORD_LENGTH) >= RECORD_HEAD;
  }

  /** Where a record's script starts; its length, if it can have none. */
  static int scriptOffset(Image image, int record) {
    return isList(image, record) || isGroup(image, record)
        ? image.at(record + RECORD_LENGTH)
        : FIXED_LENGTH[image.at(record) & 15];
  }

  /** Reads records that belong together, so that groups find their members among them. */
  public List<Item> read(List<Integer> starts) {
    List<Item> items = new ArrayList<>();
    for (int record : starts) {
      items.add(read(record));
    }
    for (int i = 0; i < items.size(); i++) {
      if (isGroup(image, starts.get(i))) {
        groups = groups == null ? new Groups(database) : groups;
        items.set(i, groups.read(starts.get(i), items));
      }
    }
    return items;
  }

  /** Only the bit for a new game is read, so that a snapshot from mid-game starts afresh. */
  public Item read(int record) {
    int type = image.at(record) & 15;
    int length = image.at(record + RECORD_LENGTH);
    Label label = Label.of(image.at(record + RECORD_ID));
    Point position = cells(record + 1);
    boolean visible = (image.at(record) & HIDDEN_AT_START) == 0;
    if (isList(image, record)) {
      List<Integer> members = numbers(record);
      members.removeIf(member -> member == 0);
      return new Assembly(label, members);
    }
    if (type == GROUP || length < FIXED_LENGTH[type]) {
      String kind = type == GROUP ? "group" : type == SENSOR ? "spirit" : "damaged";
      return new Marker(label, Row.of(kind), position, 0, visible);
    }
    Script script = database.script(record + FIXED_LENGTH[type], length - FIXED_LENGTH[type]);
    if (type == ENTRANCE) {
      return new Entrance(
          label, position, angle(record + 4), angle(record + 5), angle(record + 6), script);
    }
    if (type == SENSOR) {
      int material = image.at(record + 9) & 15;
      int interval = image.at(record + 10);
      int range = image.word(record + 11);
      int directions = image.at(record + 13) & 63;
      return new Sensor(label, position, material, interval, range, directions, visible, script);
    }
    Shape shape = shape(type, record);
    List<Integer> materials = new ArrayList<>();
    for (int i = 0; i < shape.materialCount(); i++) {
      materials.add(image.at(record + RECORD_HEAD + i / 2) >> (4 * (i % 2)) & 15);
    }
    return new Solid(label, shape, position, cells(record + 4), materials, visible, script);
  }

  /** A list record's numbers: its position and size fields, then all that follows its head. */
  public List<Integer> numbers(int record) {
    List<Integer> numbers = new ArrayList<>();
    for (int i = 1; i < image.at(record + RECORD_LENGTH); i++) {
      if (i != RECORD_ID && i != RECORD_LENGTH) {
        numbers.add(image.at(record + i));
      }
    }
    return numbers;
  }

  private Shape shape(int type, int record) {
    if (type == CUBOID || type == RECTANGLE) {
      return type == CUBOID ? new Shape.Cuboid() : new Shape.Rectangle();
    }
    if (type < LINE) {
      Direction apex = Direction.of((type - FIRST_PYRAMID) / 2, type % 2 == 0);
      return new Shape.Pyramid(
          apex, units(record + 12), units(record + 13), units(record + 14), units(record + 15));
    }
    List<Point> corners = new ArrayList<>();
    for (int i = 0; i < type - LINE + 2; i++) {
      corners.add(cells(record + 10 + 3 * i));
    }
    return new Shape.Polygon(corners);
  }

  private int units(int at) {
    return image.at(at) * Point.CELL;
  }

  private Point cells(int at) {
    return new Point(units(at), units(at + 1), units(at + 2));
  }

  private int angle(int at) {
    return image.at(at) * DEGREES_PER_UNIT % 360;
  }
}
