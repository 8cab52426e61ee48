package flatshade.web.editor.view.picture;

import flatshade.engine.math.Angle;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Wire;
import flatshade.engine.world.text.syntax.Box;
import flatshade.freescape.core.Doorways;
import flatshade.stackmates.arena.Arena;
import flatshade.web.editor.seam.Trace;
import flatshade.web.editor.view.hand.Cells;
import flatshade.web.editor.view.hand.Workbench;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Shows what a player never sees: hidden things, entrances, what scripts work, and the page's
 * traces.
 */
final class Annotations {
  private static final int HIDDEN = 0xC9C0EE;
  private static final int ENTRANCE = 0x7FE0A3;
  private static final int WIRE = 0xFF8FD4;
  private static final int ARC_STEPS = 12;

  /** With more wires than this, only the selection's are drawn. */
  private static final int MOST_WIRES = 24;

  private final Workbench bench;
  private final Pen pen;
  private @Nullable Plot wired;
  private List<Wire> wires = List.of();

  Annotations(Workbench bench, Pen pen) {
    this.bench = bench;
    this.pen = pen;
  }

  void draw() {
    List<Item> items = bench.items();
    bench.cut().forEach(index -> pen.edges(Boxes.of(items.get(index))));
    pen.thin(HIDDEN, 1, 0.35);
    for (int i = 0; i < items.size(); i++) {
      if (bench.isPresent(i)) {
        mark(items.get(i));
      }
    }
    drawWires();
  }

  private void mark(Item item) {
    if (item instanceof Entrance entrance) {
      Vector3d foot = Cells.of(Boxes.foot(Boxes.of(item)));
      double length = Math.max(2, 20 / bench.orbit.scaleAt(foot));
      Vector3d ahead =
          new Vector3d(Angle.sin(entrance.yaw()), 0, Angle.cos(entrance.yaw()))
              .mul(length)
              .add(foot);
      Box cell = Boxes.of(item);
      pen.edges(new Box(cell.low(), cell.high().with(1, cell.low().y())))
          .arrow(foot, ahead)
          .stroke(ENTRANCE, 1.5);
      World world = bench.plot().world();
      if (world.startArea() == bench.area()
          && world.startEntrance() == item.id()
          && !world.rules().equals(Arena.RULES)) {
        pen.label(foot, -16, "Start", ENTRANCE);
      }
    } else if (item instanceof Solid solid) {
      if (!solid.visible() || Collections.max(solid.materials()) == 0) {
        pen.edges(Boxes.of(item)).dashed(HIDDEN, 1);
      } else if (solid.shape().flat() && Doorways.isWalkedThrough(solid)) {
        pen.edges(solid).thin(WIRE, 1.5, 0.9);
      }
    } else if (!item.visible()
        || item instanceof Sensor
        || bench.extent(item).size().equals(Point.cells(1, 1, 1))) {
      pen.edges(bench.extent(item)).thin(HIDDEN, 1, 0.7);
    } else if (item instanceof Marker marker
        && marker.kind().keyword().equals("spot")
        && !marker.kind().values().isEmpty()) {
      pen.label(Cells.of(item.position()), 0, marker.kind().text(0), HIDDEN);
    }
  }

  private void drawWires() {
    Plot plot = bench.plot();
    if (!plot.equals(wired)) {
      wired = plot;
      wires = Wire.in(plot);
    }
    Set<Integer> selected = new LinkedHashSet<>();
    bench.selection().forEach(thing -> selected.addAll(thing.indices()));
    for (Wire wire : wires) {
      boolean chosen = selected.contains(wire.from()) || selected.contains(wire.to());
      Item from = bench.items().get(wire.from());
      Area beyond = plot.world().area(wire.area());
      boolean wanted = bench.isPresent(wire.from()) && (chosen || wires.size() <= MOST_WIRES);
      if (wanted && wire.to() >= 0) {
        arc(top(from), top(bench.items().get(wire.to())), chosen);
      } else if (wanted && beyond != null && (chosen || Doorways.isWalkedThrough(from))) {
        pen.label(top(from), chosen ? 72 : 12, "→ " + beyond.name(), WIRE);
      }
    }
  }

  private static Vector3d top(Item item) {
    return Cells.of(Boxes.face(Boxes.of(item), Direction.UP));
  }

  private void arc(Vector3d from, Vector3d to, boolean bold) {
    Vector3d last = from;
    for (int step = 1; step <= ARC_STEPS; step++) {
      double share = (double) step / ARC_STEPS;
      Vector3d next =
          new Vector3d(from).lerp(to, share).add(0, from.distance(to) * share * (1 - share), 0);
      if (step < ARC_STEPS) {
        pen.line(last, next);
      } else {
        pen.arrow(last, next);
      }
      last = next;
    }
    pen.stroke(WIRE, bold ? 2.5 : 1.2);
  }

  void draw(Trace trace) {
    List<Point> points = trace.points();
    if (points.size() == 1) {
      Vector2d foot = bench.orbit.project(Cells.of(points.get(0)));
      if (foot != null) {
        Vector2d head = new Vector2d(foot).sub(0, 18);
        pen.path(List.of(foot, head)).stroke(trace.colour(), 2);
        pen.circle(head, 5).fill(trace.colour(), 1).stroke(trace.colour(), 1);
      }
      return;
    }
    for (int i = 1; i < points.size(); i++) {
      pen.line(points.get(i - 1), points.get(i));
    }
    pen.thin(trace.colour(), 2, 0.7);
  }
}
