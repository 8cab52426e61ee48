package flatshade.engine.world.text;

import flatshade.engine.math.Rng;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Leg;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Material;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes worlds straight from the model, with the awkward names and scripts that text must carry.
 */
final class RandomWorlds {
  private static final List<String> WORDS =
      List.of(
          "",
          "",
          "door",
          "Door",
          "hut.door",
          "hut",
          "at",
          "self",
          "and",
          "none",
          "12",
          "1,5",
          "top",
          "two words",
          "Дверь",
          "🚪",
          "a\"b\\c",
          "$x",
          "#fff",
          "# no",
          "a//b",
          "x: y",
          "{",
          "“q”",
          "red",
          "colour",
          "north",
          "hidden",
          "in",
          "bit",
          "line\nbreak",
          "\uD800",
          "–",
          "shared");

  private final Rng rng;

  private RandomWorlds(int seed) {
    rng = new Rng(seed);
  }

  static World world(int seed) {
    return new RandomWorlds(seed).world();
  }

  private World world() {
    List<Area> areas = new ArrayList<>();
    for (int id : List.of(3, Area.SHARED, 1, 300).subList(0, 1 + below(4))) {
      Label label = new Label(id, word(), Origin.NONE);
      List<Item> items = several(8, this::item);
      areas.add(new Area(label, 1 + below(3), palette(), items, several(3, this::script), rows()));
    }
    List<Row> rows = new ArrayList<>(rows());
    rows.add(Row.of("bit", word(), "2"));
    rows.add(Row.of("variable", word(), "1"));
    List<Script> scripts = several(3, this::script);
    return new World(word(), "driller", 3, below(6), areas, scripts, several(4, this::word), rows);
  }

  private List<Row> rows() {
    return several(3, this::row);
  }

  private Row row() {
    return new Row(pick(List.of("hint", "sky", "lane")), several(4, this::word), Origin.NONE);
  }

  private Palette palette() {
    List<Integer> pens = exactly(4, () -> below(3) * 0x7F3F11);
    Supplier<Material> material =
        () -> new Material(word(), exactly(pick(List.of(1, 32)), () -> below(1 + below(4))));
    return new Palette(pens, exactly(3, material), below(4));
  }

  private Item item() {
    Label label = new Label(below(6), word(), Origin.NONE);
    boolean visible = below(2) == 0;
    return switch (below(10)) {
      case 0 -> new Entrance(label, point(), below(360), below(360), below(2), script());
      case 1 ->
          new Sensor(
              label, point(), below(4), below(256), below(9999), below(64), visible, script());
      case 2 -> new Marker(label, row(), point(), below(360), visible);
      case 3 -> new Prop(label, row(), point(), below(360), below(40) / 8.0, visible);
      case 4 -> new Assembly(label, several(3, () -> below(256)));
      case 5 ->
          new Animation(
              label,
              several(3, () -> below(9)),
              several(5, this::leg),
              below(2) == 0,
              below(2) == 0,
              visible);
      default -> {
        Shape shape = shape();
        Point size = new Point(below(3) * 50, below(3) * 64, below(999));
        List<Integer> materials = exactly(shape.materialCount(), () -> below(4));
        yield new Solid(label, shape, point(), size, materials, visible, script());
      }
    };
  }

  private Leg leg() {
    Leg.Pace pace = pick(List.of(Leg.Pace.values()));
    Direction towards = pick(List.of(Direction.WEST, Direction.NORTH, Direction.SOUTH));
    return switch (below(5)) {
      case 0 -> new Leg.Slide(pick(List.of(Point.ZERO, point())), below(999), pace);
      case 1 -> new Leg.Turn(Direction.UP, below(720) - 360, point().with(1, 0), below(99), pace);
      case 2 -> new Leg.Turn(towards, below(90), below(2) == 0 ? null : point(), below(99), pace);
      case 3 -> new Leg.Hold();
      default ->
          new Leg.Cue(
              new Script(
                  script().instructions().stream()
                      .map(i -> new Instruction(Trigger.TOUCH, i.opcode(), i.first(), i.second()))
                      .toList()));
    };
  }

  private Shape shape() {
    Direction apex = pick(List.of(Direction.values()));
    return pick(
        List.of(
            new Shape.Cuboid(),
            new Shape.Rectangle(),
            new Shape.Pyramid(apex, below(99), below(99), below(99), below(99)),
            new Shape.Polygon(exactly(2 + below(5), this::point))));
  }

  /** An OR stands only between tests, which {@code ScriptTextTest} covers. */
  private static final List<Opcode> ANYWHERE =
      Stream.of(Opcode.values()).filter(opcode -> opcode != Opcode.OR).toList();

  private Script script() {
    Trigger usual = pick(List.of(Trigger.values()));
    List<Opcode> branching = List.of(Opcode.IFVIS, Opcode.ELSE, Opcode.ENDIF, Opcode.GOTO);
    return new Script(
        several(
            9,
            () -> {
              Opcode opcode = pick(below(2) == 0 ? branching : ANYWHERE);
              int[] values = new int[2];
              for (int i = 0; i < opcode.operands().size(); i++) {
                values[i] = opcode.operands().get(i).signed() ? below(256) - 128 : operand();
              }
              Trigger trigger = below(8) == 0 ? Trigger.SHOT : usual;
              return new Instruction(trigger, opcode, values[0], values[1]);
            }));
  }

  private int operand() {
    return below(9) == 0 ? 255 : below(5);
  }

  private Point point() {
    return new Point(below(9000) - 999, below(4) * Point.CELL, below(9000));
  }

  private String word() {
    return pick(WORDS);
  }

  private <T> List<T> several(int most, Supplier<T> maker) {
    return exactly(below(most + 1), maker);
  }

  private static <T> List<T> exactly(int count, Supplier<T> maker) {
    return Stream.generate(maker).limit(count).toList();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  private int below(int limit) {
    return rng.below(limit);
  }
}
