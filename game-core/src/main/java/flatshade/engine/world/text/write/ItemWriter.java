package flatshade.engine.world.text.write;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Writes the statement for each of an area's objects, without its script. */
final class ItemWriter {
  private static final int EXACT_PLACES = 6;

  private final Palette palette;
  private final Map<String, Integer> nameCounts = new LinkedHashMap<>();

  ItemWriter(Palette palette) {
    this.palette = palette;
    for (Material material : palette.materials()) {
      nameCounts.merge(Names.fold(material.name()), 1, Integer::sum);
    }
  }

  String statement(Item item) {
    String name = item.label().name().isEmpty() ? "" : " " + Quoting.name(item.label().name());
    String id = " id " + item.id();
    String at = " at " + Lengths.text(item.position());
    String hidden = item.visible() ? "" : " hidden";
    String named = name.isEmpty() ? "" : " named" + name;
    if (item instanceof Solid solid) {
      return Vocabulary.word(solid.shape()) + name + id + geometry(solid) + paint(solid) + hidden;
    } else if (item instanceof Entrance entrance) {
      String angles = angle("pitch", entrance.pitch()) + angle("roll", entrance.roll());
      return "entrance" + name + id + at + angle("facing", entrance.yaw()) + angles;
    } else if (item instanceof Sensor sensor) {
      return "sensor" + name + id + at + sensing(sensor) + hidden;
    } else if (item instanceof Marker marker) {
      return "marker"
          + row(marker.kind())
          + named
          + id
          + at
          + angle("facing", marker.yaw())
          + hidden;
    } else if (item instanceof Prop prop) {
      String scale =
          prop.scale() == 1 ? "" : " scale " + Numbers.format(prop.scale(), EXACT_PLACES);
      return "prop"
          + row(prop.model())
          + named
          + id
          + at
          + angle("facing", prop.yaw())
          + scale
          + hidden;
    }
    StringBuilder text = new StringBuilder("assembly" + name + id + " with");
    for (int member : ((Assembly) item).members()) {
      text.append(' ').append(member);
    }
    return text.toString();
  }

  private static String row(Row row) {
    return " " + Quoting.name(row.keyword()) + Quoting.values(row);
  }

  private static String geometry(Solid solid) {
    String box = " at " + Lengths.text(solid.position()) + " size " + Lengths.text(solid.size());
    if (solid.shape() instanceof Shape.Pyramid pyramid) {
      String low = Lengths.text(pyramid.lowU()) + " " + Lengths.text(pyramid.lowV());
      String high = Lengths.text(pyramid.highU()) + " " + Lengths.text(pyramid.highV());
      String towards = Vocabulary.word(pyramid.apex());
      return box + " towards " + towards + " apex " + low + " " + high;
    } else if (solid.shape() instanceof Shape.Polygon polygon) {
      List<String> corners = new ArrayList<>();
      for (Point corner : polygon.corners()) {
        corners.add(Lengths.text(corner));
      }
      Box stored = new Box(solid.position(), solid.position().plus(solid.size()));
      boolean usual = stored.equals(Box.around(polygon.corners()));
      return " corners " + String.join(", ", corners) + (usual ? "" : box);
    }
    return box;
  }

  private String paint(Solid solid) {
    List<Integer> materials = solid.materials();
    if (new LinkedHashSet<>(materials).size() == 1) {
      return " colour " + material(materials.get(0));
    }
    StringBuilder text = new StringBuilder(" faces");
    for (int material : materials) {
      text.append(' ').append(material(material));
    }
    return text.toString();
  }

  private String material(int number) {
    if (number == 0) {
      return "none";
    }
    String name = number <= palette.materials().size() ? palette.material(number).name() : "";
    boolean usable =
        !name.isEmpty() && Rgb.parse(name) < 0 && nameCounts.getOrDefault(Names.fold(name), 0) == 1;
    return usable ? Quoting.name(name) : Integer.toString(number);
  }

  private String sensing(Sensor sensor) {
    List<String> watched = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      if ((sensor.directions() & direction.bit()) != 0) {
        watched.add(Vocabulary.word(direction));
      }
    }
    String watching =
        switch (watched.size()) {
          case 0 -> "none";
          case 6 -> "all";
          default -> String.join(" ", watched);
        };
    String shots = " range " + Lengths.text(sensor.range()) + " every " + sensor.interval();
    return shots + " watching " + watching + " colour " + material(sensor.material());
  }

  private static String angle(String part, int degrees) {
    return degrees == 0 ? "" : " " + part + " " + degrees;
  }
}
