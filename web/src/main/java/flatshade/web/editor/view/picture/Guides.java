package flatshade.web.editor.view.picture;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Swatch;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.stackmates.edit.Symmetry;
import flatshade.web.editor.seam.Trace;
import flatshade.web.editor.view.hand.Cells;
import flatshade.web.editor.view.hand.Cursor;
import flatshade.web.editor.view.hand.Gestures;
import flatshade.web.editor.view.hand.Grip;
import flatshade.web.editor.view.hand.Marquee;
import flatshade.web.editor.view.hand.Spot;
import flatshade.web.editor.view.hand.Tool;
import flatshade.web.editor.view.hand.Workbench;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * All that is drawn over the world: the selection and its handles, the grid, and what a click would
 * do.
 */
public final class Guides {
  private static final int CHOSEN = 0xFFD23F;
  private static final int PLAIN = 0xFFFFFF;
  private static final int NEW = 0x7FE0A3;
  private static final int INK = 0x17132B;

  /** For X, Y and Z, as the form has them. */
  private static final List<Integer> AXES = List.of(0xFF8F8F, 0x7FE0A3, 0x8FD0FF);

  private static final int GRID_LINES = 6;
  private static final double LEAST_SPACING = 9;
  private static final int MOST_COPIES = 64;

  private final Workbench bench;
  private final Cursor cursor;
  private final Gestures gestures;
  private final Pen pen;
  private final Annotations annotations;
  private final Map<String, List<Trace>> traces = new LinkedHashMap<>();
  private List<Object> drawn = List.of();

  public Guides(HTMLCanvasElement canvas, Workbench bench, Cursor cursor, Gestures gestures) {
    this.bench = bench;
    this.cursor = cursor;
    this.gestures = gestures;
    pen = new Pen(canvas, bench.orbit);
    annotations = new Annotations(bench, pen);
  }

  public void trace(String layer, List<Trace> lines) {
    traces.put(layer, lines);
    drawn = List.of();
  }

  /** Draws them if anything has changed, and says whether it had. */
  public boolean draw(double pixelRatio) {
    List<Object> subject =
        List.of(
            bench.version(),
            bench.orbit.version(),
            cursor.version(),
            bench.isCurrent(),
            pixelRatio);
    if (subject.equals(drawn)) {
      return false;
    }
    drawn = subject;
    pen.begin(pixelRatio);
    if (bench.hasPlot()) {
      Cursor.Ghost ghost = cursor.ghost();
      grid(ghost);
      annotations.draw();
      traces
          .values()
          .forEach(
              layer ->
                  layer.forEach(
                      trace -> {
                        if (trace.area() == bench.area()) {
                          annotations.draw(trace);
                        }
                      }));
      hovered();
      selection(ghost == null);
      if (ghost != null) {
        ghost(ghost);
      }
      pointing();
      compass();
    }
    return true;
  }

  /** A patch of the grid lies on the surface that is pointed at, or under what is being dragged. */
  private void grid(Cursor.@Nullable Ghost ghost) {
    Spot spot = cursor.spot();
    if (ghost != null) {
      Aim aim = ghost.aim();
      spot = new Spot(aim.to() != null ? aim.to() : aim.at(), aim.normal(), -1);
    } else if (gestures.isReshaping()) {
      Point foot = Boxes.foot(bench.extent(bench.selection().get(0)));
      spot =
          new Spot(
              Cells.snap(Cells.of(foot), bench.settings.grid).with(1, foot.y()), Direction.UP, -1);
    } else if (spot == null || spot.index() < 0) {
      return;
    }
    int spacing = bench.settings.grid;
    while (Point.inCells(spacing) * bench.orbit.scaleAt(Cells.of(spot.at())) < LEAST_SPACING) {
      spacing *= 2;
    }
    int normal = spot.normal().axis();
    Point middle = Cells.snap(Cells.of(spot.at()), spacing).with(normal, spot.at().on(normal));
    Box face = spot.index() < 0 ? null : Boxes.of(bench.items().get(spot.index()));
    for (int radius = GRID_LINES; radius > 0; radius -= 2) {
      gridDisc(middle, normal, spacing, radius, face);
      pen.thin(bench.plot().kit().coat().equals("colour") ? INK : PLAIN, 1, 0.13);
    }
  }

  private void gridDisc(Point middle, int normal, int spacing, int radius, @Nullable Box within) {
    for (int along = 0; along < 3; along++) {
      int across = 3 - normal - along;
      for (int line = -radius; line <= radius && along != normal; line++) {
        int half =
            Numbers.round(spacing * Math.sqrt((radius + 0.5) * (radius + 0.5) - line * line));
        Point on = middle.with(across, middle.on(across) + line * spacing);
        int from =
            Math.max(
                on.on(along) - half, within == null ? Integer.MIN_VALUE : within.low().on(along));
        int to =
            Math.min(
                on.on(along) + half, within == null ? Integer.MAX_VALUE : within.high().on(along));
        boolean inside =
            within == null
                || (on.on(across) >= within.low().on(across)
                    && on.on(across) <= within.high().on(across));
        if (inside && from < to) {
          pen.line(on.with(along, from), on.with(along, to));
        }
      }
    }
  }

  private Pen outline(Thing thing) {
    return thing.item() != null && bench.items().get(thing.indices().get(0)) instanceof Solid solid
        ? pen.edges(solid)
        : pen.edges(bench.extent(thing));
  }

  private void hovered() {
    Thing thing = cursor.target();
    if (thing != null
        && (bench.settings.tool != Tool.SELECT || !bench.plot().isWide(thing.box()))) {
      Swatch brush = bench.settings.tool == Tool.PAINT ? bench.settings.brush : null;
      outline(thing).stroke(brush == null ? PLAIN : brush.rgb(), brush == null ? 1 : 2.5);
    }
  }

  private void selection(boolean measured) {
    List<Thing> things = bench.selection();
    for (Thing thing : things) {
      List<Thing> copies =
          bench.plot().work().copies(thing.statement()) > 1
              ? bench.plot().at(thing.statement().start())
              : List.of();
      for (Thing copy : copies.subList(0, Math.min(copies.size(), MOST_COPIES))) {
        if (!things.contains(copy)) {
          outline(copy).dashed(CHOSEN, 1);
        }
      }
      outline(thing).stroke(CHOSEN, 2);
      plumb(bench.extent(thing));
    }
    if (measured && things.size() == 1 && things.get(0).isResizable()) {
      sizes(bench.extent(things.get(0)));
    }
    for (Grip grip : gestures.grips()) {
      grip(grip);
    }
  }

  /** A line to the floor shows where something that floats really is. */
  private void plumb(Box box) {
    Point floor = bench.plot().probe().floor(Boxes.foot(box), 0);
    if (floor != null && floor.y() < box.low().y()) {
      pen.line(Boxes.foot(box), floor)
          .edges(new Box(box.low().with(1, floor.y()), box.high().with(1, floor.y())))
          .dashed(PLAIN, 1);
    }
  }

  private void grip(Grip grip) {
    Vector2d at = new Vector2d(grip.at());
    Vector2d mouse = cursor.at();
    Grip under = mouse == null ? null : gestures.gripAt(mouse.x, mouse.y);
    double size = under != null && under.side() == grip.side() ? 7.5 : 5.5;
    Direction side = grip.side();
    if (side != null) {
      pen.circle(at, size).fill(AXES.get(side.axis()), 1).stroke(PLAIN, 1);
      return;
    }
    for (int sign = -1; sign <= 1; sign += 2) {
      Vector2d first = new Vector2d(at).add(-size, 2 * sign);
      pen.path(
          List.of(
              first,
              new Vector2d(at).add(size, 2 * sign),
              new Vector2d(at).add(0, (size + 4) * sign),
              first));
    }
    pen.fill(CHOSEN, 1).stroke(CHOSEN, 1);
  }

  /** Each length is written beside the one of its edges that lies furthest out on the screen. */
  private void sizes(Box box) {
    Vector2d middle = bench.orbit.project(Cells.of(Boxes.middle(box)));
    for (int axis = 0; axis < 3 && middle != null; axis++) {
      Vector2d best = null;
      for (int corner = 0; corner < 8 && box.size().on(axis) > 0; corner++) {
        Vector2d at =
            bench.orbit.project(
                Cells.of(Cells.corner(box, corner).with(axis, Boxes.middle(box).on(axis))));
        boolean suits = at != null && (axis == 1 || (corner & 2) == 0);
        if (at != null && suits && (best == null || (axis == 1 ? at.x > best.x : at.y > best.y))) {
          best = at;
        }
      }
      if (best != null
          && best.distance(middle) > 0.01
          && !(axis == 1 && bench.orbit.isOverhead())) {
        double out = Math.max(best.distance(middle) + 22, 46);
        pen.label(
            best.sub(middle).normalize(out).add(middle),
            Lengths.text(box.size().on(axis)),
            AXES.get(axis));
      }
    }
  }

  private void ghost(Cursor.Ghost ghost) {
    Aim aim = ghost.aim();
    Box box = ghost.fitting().outline().apply(aim);
    Symmetry symmetry = aim.site(box).placing() == null ? null : Symmetry.of(bench.plot());
    for (Box image :
        symmetry == null ? List.<Box>of() : symmetry.images(box).subList(1, symmetry.teams())) {
      pen.edges(image).dashed(NEW, 1);
    }
    pen.edges(box).stroke(NEW, 2);
    if (aim.to() != null) {
      sizes(box);
    }
  }

  private void pointing() {
    Marquee marquee = gestures.marquee();
    if (marquee != null) {
      Vector2d low = marquee.low();
      Vector2d high = marquee.high();
      pen.path(List.of(low, new Vector2d(high.x, low.y), high, new Vector2d(low.x, high.y), low))
          .fill(CHOSEN, 0.12)
          .stroke(CHOSEN, 1);
    }
    Vector2d at = cursor.at();
    if (at != null && (cursor.isKeyed() || cursor.isPicking())) {
      pen.circle(at, 8).circle(at, 0.5).stroke(cursor.isPicking() ? NEW : PLAIN, 2);
    }
  }

  private void compass() {
    Vector2d middle = new Vector2d(bench.orbit.width() - 28, 28);
    double yaw = bench.orbit.stand().yaw();
    Vector2d north = new Vector2d(-Angle.sin(yaw), -Angle.cos(yaw));
    pen.circle(middle, 15).fill(INK, 0.6).thin(PLAIN, 1, 0.5);
    pen.path(List.of(new Vector2d(north).mul(-10).add(middle), middle)).thin(PLAIN, 2, 0.8);
    pen.label(north.mul(12).add(middle), "N", AXES.get(2));
  }
}
