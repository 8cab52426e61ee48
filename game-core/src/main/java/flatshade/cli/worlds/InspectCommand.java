package flatshade.cli.worlds;

import flatshade.cli.io.Output;
import flatshade.cli.io.WorldArgument;
import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.LoadReport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "List a world's areas and objects, as in a new game.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class InspectCommand implements Callable<Integer> {
  private static final List<String> POLYGONS =
      List.of("line", "triangle", "quadrilateral", "pentagon", "hexagon");

  @Mixin private Output output;

  @Parameters(paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String name;

  private BiFunction<Area, Script, String> scripts;

  @Override
  public Integer call() {
    World world = WorldArgument.openWithGround(name, output::warn);
    Row platformRow = Row.first(world.rows(), "platform");
    String platform = platformRow == null ? "text" : platformRow.text(0);
    List<Area> areas =
        world.areas().stream()
            .filter(area -> Row.first(area.rows(), "outside-table") == null)
            .toList();
    if (output.wantsJson()) {
      scripts = WorldText.scripts(world);
      Map<String, Object> report = new LinkedHashMap<>();
      report.put("game", world.rules());
      report.put("platform", platform);
      report.put("start", new StartPlace(world.startArea(), world.startEntrance()));
      report.put("areas", areas.stream().map(this::describe).toList());
      report.put("missing", new LoadReport(world).faults().stream().map(String::valueOf).toList());
      output.json(report);
    } else {
      summarise(world, platform, areas);
    }
    return 0;
  }

  private record StartPlace(int area, int entrance) {}

  private void summarise(World world, String platform, List<Area> areas) {
    int objects = areas.stream().mapToInt(area -> area.items().size()).sum();
    output.line(
        "%s (%s rules, %s): %d areas, %d objects"
            .formatted(world.name(), world.rules(), platform, areas.size(), objects));
    output.line(
        "Starts in area %d at entrance %d".formatted(world.startArea(), world.startEntrance()));
    output.line("");
    output.line("Area  Scale  Objects  Scripted  Name");
    for (Area area : areas) {
      long scripted = area.items().stream().filter(item -> !item.script().isEmpty()).count();
      output.line(
          "%4d  %5d  %7d  %8d  %s"
              .formatted(area.id(), area.scale(), area.items().size(), scripted, area.name()));
    }
  }

  private Map<String, Object> describe(Area area) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("id", area.id());
    fields.put("name", area.name());
    fields.put("scale", area.scale());
    fields.put("objects", area.items().stream().map(item -> describe(area, item)).toList());
    return fields;
  }

  private Map<String, Object> describe(Area area, Item item) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("id", item.id());
    if (!item.label().name().isEmpty()) {
      fields.put("name", item.label().name());
    }
    fields.put("kind", kind(item));
    fields.put("position", cells(item.position()));
    fields.put("size", cells(item.size()));
    fields.put("visible", item.visible());
    fields.put("materials", materials(item));
    fields.put("script", item.script().isEmpty() ? "" : scripts.apply(area, item.script()).strip());
    if (item instanceof Entrance entrance) {
      fields.put("yaw", entrance.yaw());
      fields.put("pitch", entrance.pitch());
      fields.put("roll", entrance.roll());
    } else if (item instanceof Assembly assembly) {
      fields.put("members", assembly.members());
    } else if (item instanceof Animation animation) {
      fields.put("members", animation.members());
    }
    return fields;
  }

  private static String kind(Item item) {
    if (item instanceof Solid solid) {
      return kind(solid.shape());
    }
    if (item instanceof Marker marker) {
      return marker.kind().keyword();
    }
    if (item instanceof Entrance || item instanceof Sensor) {
      return item instanceof Entrance ? "entrance" : "sensor";
    }
    return item instanceof Assembly ? "structure" : item instanceof Animation ? "group" : "prop";
  }

  private static String kind(Shape shape) {
    if (shape instanceof Shape.Polygon polygon) {
      int index = polygon.corners().size() - 2;
      return index < POLYGONS.size() ? POLYGONS.get(index) : "polygon";
    }
    return shape instanceof Shape.Pyramid ? "pyramid" : shape.flat() ? "rectangle" : "cuboid";
  }

  private static List<Integer> materials(Item item) {
    if (item instanceof Solid solid) {
      return solid.materials();
    }
    return item instanceof Sensor sensor ? List.of(sensor.material()) : List.of();
  }

  /** Whole cells are printed without a fraction. */
  private static List<Number> cells(Point point) {
    return Stream.of(point.x(), point.y(), point.z()).map(InspectCommand::cells).toList();
  }

  private static Number cells(int units) {
    if (units % Point.CELL == 0) {
      return units / Point.CELL;
    }
    return Point.inCells(units);
  }
}
