package flatshade.web.editor.view.hand;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Thing;
import flatshade.web.editor.view.hand.Picker.Hit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The mouse, a pen or the fingers: tells a click from a drag, and chooses which drag it is. */
public final class Gestures {
  private static final double DEGREES_A_PIXEL = 0.35;
  private static final double ZOOM_A_PIXEL = 0.0015;

  private final Workbench bench;
  private final Actions actions;
  private final Cursor cursor;
  private final Picker picker;
  private final Map<Integer, Vector2d> down = new LinkedHashMap<>();
  private @Nullable Press press;
  private @Nullable Plot pressedOn;
  private @Nullable Drag drag;
  private @Nullable Pinch pinch;
  private double reach = Press.MOUSE_REACH;

  public Gestures(Workbench bench, Actions actions, Cursor cursor) {
    this.bench = bench;
    this.actions = actions;
    this.cursor = cursor;
    picker = new Picker(bench);
  }

  public @Nullable Marquee marquee() {
    return drag instanceof Marquee marquee ? marquee : null;
  }

  public boolean isReshaping() {
    return drag instanceof ReshapeDrag;
  }

  public boolean isDragging() {
    return drag != null;
  }

  /**
   * The brush and the eyedropper have no use for handles, and nor has a fitting that is only
   * clicked.
   */
  public List<Grip> grips() {
    Fitting fitting = bench.settings.fitting;
    boolean wanted =
        fitting == null
            ? bench.settings.tool == Tool.SELECT
            : fitting.gesture() != Fitting.Gesture.CLICK;
    return wanted && !cursor.isPicking() ? Grip.of(bench, reach) : List.of();
  }

  public @Nullable Grip gripAt(double x, double y) {
    Grip nearest = null;
    for (Grip grip : grips()) {
      if (grip.at().distance(x, y) < (nearest == null ? reach : nearest.at().distance(x, y))) {
        nearest = grip;
      }
    }
    return nearest;
  }

  public void down(int id, Press next) {
    cancel();
    if (!bench.catchUp()) {
      return;
    }
    if (!next.finger()) {
      down.clear();
    }
    down.put(id, new Vector2d(next.x(), next.y()));
    List<Vector2d> fingers = new ArrayList<>(down.values());
    if (fingers.size() > 1) {
      pinch = new Pinch(bench.orbit, picker, fingers.get(0), fingers.get(1));
    } else {
      press = next;
      pressedOn = bench.plot();
      reach = next.reach();
    }
  }

  public void move(int id, double x, double y) {
    dropIfOutdated();
    Vector2d at = down.get(id);
    if (at == null) {
      cursor.hover(x, y);
      return;
    }
    at.set(x, y);
    if (pinch != null && down.size() > 1) {
      List<Vector2d> fingers = new ArrayList<>(down.values());
      pinch.move(fingers.get(0), fingers.get(1));
    } else if (drag == null && press != null && at.distance(press.x(), press.y()) > reach / 2) {
      cursor.leave();
      drag = begin(press);
    }
    if (drag != null) {
      drag.move(x, y);
      cursor.touch();
    }
  }

  public void up(int id) {
    dropIfOutdated();
    Vector2d at = down.remove(id);
    Press pressed = press;
    Drag dragged = drag;
    cancel();
    if (at == null || pressed == null) {
      return;
    } else if (dragged != null) {
      dragged.finish();
    } else if (pressed.button() == 0 && gripAt(pressed.x(), pressed.y()) == null) {
      cursor.hover(pressed.x(), pressed.y());
      cursor.click(pressed.shift(), pressed.alt());
    }
    if (pressed.finger()) {
      cursor.leave();
    } else {
      cursor.hover(at.x, at.y);
    }
  }

  /** The browser has taken the pointer away, or the view has lost the focus. */
  public void lose() {
    down.clear();
    cancel();
  }

  /** Drops whatever is under way, and says whether anything was. */
  public boolean cancel() {
    boolean dragging = drag != null;
    press = null;
    drag = null;
    pinch = null;
    if (dragging) {
      cursor.sketch(null, null);
      bench.preview(null);
    }
    return dragging;
  }

  /** An undo, or another world, can come in the middle of a drag. */
  public void dropIfOutdated() {
    boolean edits = isReshaping() || cursor.isSketching();
    if (press != null
        && (!bench.hasPlot() || !bench.plot().equals(pressedOn) || (edits && !bench.isCurrent()))) {
      cancel();
    }
  }

  public void wheel(double x, double y, double pixels) {
    bench.orbit.zoom(
        picker.anchor(x, y), Math.exp(Numbers.clamp(pixels, -300, 300) * ZOOM_A_PIXEL));
  }

  private Drag begin(Press from) {
    double x = from.x();
    double y = from.y();
    if (from.button() != 0) {
      return from.button() == 1 || from.shift() ? pan(x, y) : orbit(x, y);
    }
    Grip grip = gripAt(x, y);
    Fitting fitting = bench.settings.fitting;
    if (grip != null) {
      Direction side = grip.side();
      Ray ray = bench.orbit.ray(x, y);
      return side == null
          ? ReshapeDrag.lift(bench, bench.selection(), grip.anchor(), ray)
          : ReshapeDrag.resize(bench, bench.selection().get(0), side, grip.anchor(), ray);
    } else if (fitting != null
        && fitting.gesture() != Fitting.Gesture.CLICK
        && !cursor.isPicking()) {
      return draw(fitting, x, y);
    } else if (bench.settings.tool != Tool.SELECT || cursor.isPicking()) {
      return orbit(x, y);
    }
    return from.shift() ? new Marquee(bench, x, y) : grab(from);
  }

  /**
   * A thing is moved; a floor is drawn on, unless it is selected; and anything else turns the
   * camera.
   */
  private Drag grab(Press from) {
    List<Hit> hits = picker.hits(from.x(), from.y());
    Plot plot = bench.plot();
    for (Hit hit : hits) {
      for (Thing thing : bench.selection()) {
        if (thing.indices().contains(hit.index())
            && (hit.equals(hits.get(0)) || !plot.isWide(thing.box()))) {
          return carry(thing, hit, from);
        }
      }
    }
    Thing object = hits.isEmpty() ? null : plot.object(hits.get(0).index());
    if (object != null && !plot.isWide(object.box())) {
      bench.select(List.of(plot.handle(object)));
      return carry(plot.handle(object), hits.get(0), from);
    } else if (bench.settings.several) {
      return new Marquee(bench, from.x(), from.y());
    }
    Fitting box = bench.fitting("box");
    return box == null || from.finger() || picker.surface(from.x(), from.y()) == null
        ? orbit(from.x(), from.y())
        : draw(box, from.x(), from.y());
  }

  /**
   * What is held comes first, so that it follows the pointer even if a copy of it is selected too.
   */
  private Drag carry(Thing held, Hit hit, Press from) {
    List<Thing> things = new ArrayList<>(bench.selection());
    things.remove(held);
    things.add(0, held);
    if (!bench.mayEdit()) {
      return (x, y) -> {};
    }
    return from.alt()
        ? ReshapeDrag.lift(bench, things, hit.point(), bench.orbit.ray(from.x(), from.y()))
        : ReshapeDrag.slide(bench, actions, things, hit.point());
  }

  private Drag draw(Fitting fitting, double startX, double startY) {
    Spot start = cursor.spotFor(fitting, startX, startY);
    if (start == null || !bench.mayEdit()) {
      return (x, y) -> {};
    }
    int axis = start.normal().axis();
    return new Drag() {
      private Aim aim = cursor.aim(start, start.at());

      @Override
      public void move(double x, double y) {
        Vector3d end = bench.orbit.ray(x, y).cross(Cells.of(start.at()), axis);
        aim =
            end == null
                ? aim
                : cursor.aim(
                    start, Cells.snap(end, bench.settings.grid).with(axis, start.at().on(axis)));
        cursor.sketch(fitting, aim);
      }

      @Override
      public void finish() {
        cursor.use(fitting, aim);
      }
    };
  }

  private Drag pan(double startX, double startY) {
    Vector3dc held = picker.anchor(startX, startY);
    return (x, y) -> bench.orbit.hold(held, x, y);
  }

  /** About the point that was pressed, or about the middle if that is in the void. */
  private Drag orbit(double startX, double startY) {
    Hit hit = picker.surface(startX, startY);
    Vector3dc pivot = hit == null ? bench.orbit.stand().focus() : hit.point();
    Vector2d last = new Vector2d(startX, startY);
    return (x, y) -> {
      bench.orbit.turn(pivot, (x - last.x) * DEGREES_A_PIXEL, (y - last.y) * DEGREES_A_PIXEL);
      last.set(x, y);
    };
  }
}
