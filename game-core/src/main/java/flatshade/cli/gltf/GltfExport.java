package flatshade.cli.gltf;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3f;

/**
 * A world as a glTF scene: a node for each area, laid out side by side, and one for each object.
 */
public final class GltfExport {
  private static final int GAP = 16 * Point.CELL;

  private final World world;
  private final Glb glb = new Glb();
  private final Meshes meshes;
  private final BiFunction<Area, Script, String> scripts;

  private GltfExport(World world, boolean lit) {
    this.world = world;
    this.meshes = new Meshes(glb, lit);
    this.scripts = WorldText.scripts(world);
  }

  /**
   * The bytes of a .glb file.
   *
   * @param lit whether its game shades the colours; if not, the materials are unlit
   */
  public static byte[] of(World world, boolean lit) {
    return new GltfExport(world, lit).file();
  }

  private byte[] file() {
    glb.put("asset", Glb.object("version", "2.0", "generator", "Flatshade"));
    Area start = Objects.requireNonNullElse(world.area(world.startArea()), world.areas().get(0));
    int columns = (int) Math.ceil(Math.sqrt(world.areas().size()));
    float spacing = (float) Point.inCells(span() + GAP);
    List<Integer> nodes = new ArrayList<>();
    for (Area area : world.areas()) {
      int column = nodes.size() % columns;
      int row = nodes.size() / columns;
      // Shared objects wear the colours of whichever area they are seen in.
      Palette palette = area.id() == Area.SHARED ? start.palette() : area.palette();
      nodes.add(addArea(area, palette, new Vector3f(column, 0, -row).mul(spacing)));
    }
    Map<String, Object> extras = Glb.object("rules", world.rules());
    extras.put("start", Glb.object("area", world.startArea(), "entrance", world.startEntrance()));
    extras.put("messages", world.messages());
    addScriptsAndRows(extras, start, world.scripts(), world.rows());
    glb.put(
        "scene",
        glb.add("scenes", Glb.object("name", world.name(), "nodes", nodes, "extras", extras)));
    return glb.bytes();
  }

  /** The side of a square that every area fits in. */
  private int span() {
    int low = 0;
    int high = 0;
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        if (item instanceof Solid) {
          Point far = item.position().plus(item.size());
          low = Math.min(low, Math.min(item.position().x(), item.position().z()));
          high = Math.max(high, Math.max(far.x(), far.z()));
        }
      }
    }
    return high - low;
  }

  private int addArea(Area area, Palette palette, Vector3f corner) {
    List<Integer> children = new ArrayList<>();
    for (Item item : area.items()) {
      children.add(addItem(area, item, palette));
    }
    Map<String, Object> extras = Glb.object("kind", "area", "id", area.id(), "scale", area.scale());
    addScriptsAndRows(extras, area, area.scripts(), area.rows());
    String name = area.name().isEmpty() ? "area " + area.id() : area.name();
    Map<String, Object> node =
        Glb.object("name", name, "translation", Glb.list(corner), "extras", extras);
    if (!children.isEmpty()) {
      node.put("children", children);
    }
    return glb.add("nodes", node);
  }

  private void addScriptsAndRows(
      Map<String, Object> extras, Area area, List<Script> conditions, List<Row> rows) {
    extras.put("scripts", conditions.stream().map(script -> scripts.apply(area, script)).toList());
    extras.put("rows", rows.stream().map(GltfExport::words).toList());
  }

  private static List<String> words(Row row) {
    return Stream.concat(Stream.of(row.keyword()), row.values().stream()).toList();
  }

  private int addItem(Area area, Item item, Palette palette) {
    Object kind = item instanceof Solid solid ? solid.shape() : item;
    String kindName = kind.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    String name = item.label().name().isEmpty() ? kindName + " " + item.id() : item.label().name();
    Map<String, Object> extras =
        Glb.object("kind", kindName, "id", item.id(), "visible", item.visible());
    if (!item.script().isEmpty()) {
      extras.put("script", scripts.apply(area, item.script()));
    }
    Vector3f position = Meshes.vector(item.position());
    Map<String, Object> node = Glb.object("name", name, "extras", extras);
    if (item instanceof Solid solid) {
      extras.put("size", Glb.list(Meshes.vector(solid.size()).absolute()));
      int mesh = meshes.add(name, solid, palette);
      if (mesh >= 0) {
        node.put("mesh", mesh);
      }
    } else if (item instanceof Entrance entrance) {
      position.add(0.5f, 0, -0.5f);
      node.put("rotation", rotation(entrance.yaw(), entrance.pitch(), entrance.roll()));
    } else if (item instanceof Sensor sensor) {
      extras.put("range", Point.inCells(sensor.range()));
      extras.put("interval", sensor.interval());
      extras.put("watching", watched(sensor));
    } else if (item instanceof Marker marker) {
      extras.put("values", words(marker.kind()));
      node.put("rotation", rotation(marker.yaw(), 0, 0));
    } else if (item instanceof Prop prop) {
      extras.put("values", words(prop.model()));
      node.put("rotation", rotation(prop.yaw(), 0, 0));
      node.put("scale", List.of(prop.scale(), prop.scale(), prop.scale()));
    } else if (item instanceof Assembly assembly) {
      extras.put("members", assembly.members());
    } else if (item instanceof Animation animation) {
      extras.put("members", animation.members());
    }
    node.put("translation", Glb.list(position));
    return glb.add("nodes", node);
  }

  private static List<String> watched(Sensor sensor) {
    return Stream.of(Direction.values())
        .filter(direction -> (sensor.directions() & direction.bit()) != 0)
        .map(direction -> direction.name().toLowerCase(Locale.ROOT))
        .toList();
  }

  /** Turns a node's -Z, the way that a camera looks, to where the player would look. */
  private static List<Double> rotation(int yaw, int pitch, int roll) {
    Quaterniond turn =
        new Quaterniond()
            .rotationYXZ(Math.toRadians(-yaw), Math.toRadians(-pitch), Math.toRadians(roll))
            .normalize();
    return Stream.of(turn.x, turn.y, turn.z, turn.w)
        .map(part -> Numbers.clamp(part, -1, 1))
        .toList();
  }
}
