package flatshade.engine.world.edit;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A move or a change of size that is not written yet. A drag shows it in every copy that it would
 * change, without the text being read again, and writes it when it is let go.
 */
public final class Reshaping {
  /** How the corners of one statement's box move, in that statement's coordinates. */
  private record Corners(Thing thing, Point low, Point high) {}

  private final Plot plot;
  private final List<Thing> selection;
  private final Map<Integer, Corners> byStatement = new LinkedHashMap<>();

  private Reshaping(Plot plot, List<Thing> selection) {
    this.plot = plot;
    this.selection = selection;
  }

  /** Of two copies of one statement, the first goes the way of the step and the other follows. */
  public static Reshaping move(Plot plot, List<Thing> things, Point step) {
    Reshaping move = new Reshaping(plot, things);
    for (Thing thing : plot.toRewrite(things)) {
      Point own = thing.frame().inverse().turn(step);
      move.byStatement.put(thing.statement().start(), new Corners(thing, own, own));
    }
    return move;
  }

  /** Moves one face outwards, or inwards until the solid is {@code thinnest} thick. */
  public static Reshaping resize(Plot plot, Thing thing, Direction side, int amount, int thinnest) {
    if (!thing.isResizable()) {
      throw new Refusal(
          thing.item() == null
              ? "Select one shape of the piece to resize it."
              : "Only boxes, rectangles, ramps and pyramids have a size.");
    }
    int size = thing.box().size().on(side.axis());
    int growth = size == 0 ? 0 : Math.max(amount, Math.min(0, thinnest - size));
    Direction own = thing.frame().inverse().apply(side);
    Point step = Boxes.step(own, growth);
    Reshaping resize = new Reshaping(plot, List.of(thing));
    resize.byStatement.put(
        thing.statement().start(),
        own.sign() > 0
            ? new Corners(thing, Point.ZERO, step)
            : new Corners(thing, step, Point.ZERO));
    return resize;
  }

  /** The plot's items as they would be. Those that do not change are the same objects. */
  public List<Item> preview() {
    List<Item> items = new ArrayList<>(plot.items());
    for (int i = 0; i < items.size(); i++) {
      for (Thing link = plot.object(i); link != null; link = link.maker()) {
        Corners corners = byStatement.get(link.statement().start());
        if (corners != null) {
          Box own = link.frame().inverse().apply(Boxes.of(items.get(i)));
          Box changed = new Box(own.low().plus(corners.low), own.high().plus(corners.high));
          items.set(i, fitted(items.get(i), link.frame().apply(changed)));
        }
      }
    }
    return items;
  }

  public Revision write() {
    Revision revision = new Revision(plot, selection);
    return revision.apply(writeTo(revision.edit()));
  }

  Edit writeTo(Edit edit) {
    for (Corners corners : byStatement.values()) {
      Restating restating = new Restating(edit, corners.thing);
      if (corners.low.equals(corners.high)) {
        restating.place(new Placement(0, corners.low));
      } else {
        restating.stretch(corners.low, corners.high);
      }
    }
    return edit;
  }

  /** A quarter turn clockwise about their middle, as nearly as keeps them on the grid. */
  public static Revision turn(Plot plot, List<Thing> things, int grid) {
    Box box = Boxes.around(things);
    int half = (box.size().x() - box.size().z()) / 2 / grid * grid;
    Point low = new Placement(1, Point.ZERO).apply(box).low();
    Placement turn = new Placement(1, box.low().plus(new Point(half, 0, -half)).minus(low));
    Revision revision = new Revision(plot, things);
    Edit edit = revision.edit();
    for (Thing thing : plot.toRewrite(things)) {
      new Restating(edit, thing)
          .place(thing.frame().inverse().containing(turn).containing(thing.frame()));
    }
    return revision.apply(edit);
  }

  private static Item fitted(Item item, Box box) {
    Point at = box.low();
    if (item instanceof Solid solid) {
      Solid moved = solid.movedTo(at);
      Shape shape =
          moved.shape() instanceof Shape.Pyramid pyramid
              ? stretched(pyramid, solid.size(), box.size())
              : moved.shape();
      return new Solid(
          solid.label(), shape, at, box.size(), solid.materials(), solid.visible(), solid.script());
    } else if (item instanceof Marker marker) {
      return new Marker(marker.label(), marker.kind(), at, marker.yaw(), marker.visible());
    } else if (item instanceof Prop prop) {
      return new Prop(prop.label(), prop.model(), at, prop.yaw(), prop.scale(), prop.visible());
    } else if (item instanceof Entrance way) {
      return new Entrance(way.label(), at, way.pitch(), way.yaw(), way.roll(), way.script());
    } else if (item instanceof Sensor eye) {
      return new Sensor(
          eye.label(),
          at,
          eye.material(),
          eye.interval(),
          eye.range(),
          eye.directions(),
          eye.visible(),
          eye.script());
    }
    return item;
  }

  private static Shape stretched(Shape.Pyramid tip, Point from, Point to) {
    int u = tip.axisU();
    int v = tip.axisV();
    return new Shape.Pyramid(
        tip.apex(),
        stretched(tip.lowU(), from.on(u), to.on(u)),
        stretched(tip.lowV(), from.on(v), to.on(v)),
        stretched(tip.highU(), from.on(u), to.on(u)),
        stretched(tip.highV(), from.on(v), to.on(v)));
  }

  /** A tip that reaches an edge stays on it, and any other keeps its size. */
  private static int stretched(int along, int from, int to) {
    return along == 0 ? 0 : along == from ? to : along + (to - from) / 2;
  }
}
