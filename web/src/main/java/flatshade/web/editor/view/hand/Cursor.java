package flatshade.web.editor.view.hand;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Face;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Painting;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Swatch;
import flatshade.engine.world.edit.Thing;
import flatshade.web.editor.view.hand.Picker.Hit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The place that is pointed at, by the mouse or by the arrow keys, and what a click does there. */
public final class Cursor {
  /** An arrow key moves it by whole steps of the grid, and by at least so many pixels. */
  private static final double STRIDE = 10;

  /** A click within so many pixels of the last goes on to what lies behind. */
  private static final double SAME_PLACE = 6;

  /** A fitting, and where it would go. */
  public record Ghost(Fitting fitting, Aim aim) {}

  private final Workbench bench;
  private final Actions actions;
  private final Picker picker;
  private final ToolSettings settings;
  private @Nullable Vector2d at;

  /** Where the keys have put it. It stays on one level, and points at whatever is seen there. */
  private @Nullable Vector3d keyed;

  private Vector2d lastClick = new Vector2d(-SAME_PLACE);
  private @Nullable Ghost sketch;
  private @Nullable Consumer<Spot> picked;
  private int version;

  public Cursor(Workbench bench, Actions actions) {
    this.bench = bench;
    this.actions = actions;
    picker = new Picker(bench);
    settings = bench.settings;
  }

  /** Grows whenever it moves. */
  public int version() {
    return version;
  }

  void touch() {
    version++;
  }

  /** Null while nothing is pointed at. */
  public @Nullable Vector2d at() {
    return keyed == null ? at : bench.orbit.project(keyed);
  }

  public boolean isKeyed() {
    return keyed != null;
  }

  public boolean isPicking() {
    return picked != null;
  }

  boolean isSketching() {
    return sketch != null;
  }

  void hover(double x, double y) {
    at = new Vector2d(x, y);
    keyed = null;
    touch();
  }

  /** The mouse has gone elsewhere. */
  public void leave() {
    at = null;
    touch();
  }

  /** Puts it in the middle of the view, if it is nowhere. */
  void appear() {
    if (keyed == null) {
      keyed = Cells.of(spotOrMiddle().at());
      touch();
    }
  }

  void walk(Direction way) {
    appear();
    Vector3d point = requireNonNull(keyed);
    double grid = Point.inCells(settings.grid);
    double cells = Math.ceil(STRIDE / bench.orbit.scaleAt(point) / grid) * grid;
    bench.orbit.keepInView(point.add(Cells.axis(way.axis()).mul(way.sign() * cells)));
    touch();
  }

  public @Nullable Spot spot() {
    Vector2d place = at();
    return place == null ? null : spotFor(settings.fitting, place.x, place.y);
  }

  public Spot spotOrMiddle() {
    Spot spot = spot();
    spot = spot != null ? spot : picker.spot(bench.orbit.width() / 2, bench.orbit.height() / 2);
    return spot != null
        ? spot
        : new Spot(Cells.snap(bench.orbit.stand().focus(), settings.grid), Direction.UP, -1);
  }

  /** The floor there, or at the foot of the wall there. */
  public Point ground() {
    return aim(spotOrMiddle(), null).ground();
  }

  @Nullable Spot spotFor(@Nullable Fitting fitting, double x, double y) {
    return fitting != null && fitting.gesture() == Fitting.Gesture.DRAW_LEVEL
        ? picker.level(x, y)
        : picker.spot(x, y);
  }

  Aim aim(Spot spot, @Nullable Point to) {
    Thing on = spot.index() < 0 ? null : bench.plot().object(spot.index());
    return new Aim(
        bench.plot(),
        spot.at(),
        to,
        spot.normal(),
        on,
        bench.orbit.ahead(),
        bench.selection(),
        settings.options());
  }

  private List<Hit> hits() {
    Vector2d place = at();
    List<Hit> hits = place == null ? new ArrayList<>() : picker.hits(place.x, place.y);
    // Markers take no paint, so the brush and the eyedropper go through them.
    hits.removeIf(
        hit -> settings.tool != Tool.SELECT && bench.items().get(hit.index()) instanceof Marker);
    return hits;
  }

  /** What a click would select or paint. */
  public @Nullable Thing target() {
    List<Hit> hits = settings.tool == Tool.FIT || isPicking() ? List.of() : hits();
    Thing object = hits.isEmpty() ? null : bench.plot().object(hits.get(0).index());
    return object != null && settings.tool == Tool.SELECT ? bench.plot().handle(object) : object;
  }

  /** What is being dragged out, or what a click would put down. */
  public @Nullable Ghost ghost() {
    Fitting fitting = settings.fitting;
    Spot spot = sketch != null || fitting == null || isPicking() ? null : spot();
    return fitting == null || spot == null ? sketch : new Ghost(fitting, aim(spot, null));
  }

  void sketch(@Nullable Fitting fitting, @Nullable Aim aim) {
    sketch = fitting == null || aim == null ? null : new Ghost(fitting, aim);
    touch();
  }

  /** Has the next click give a place on the ground and do nothing else; null to give that up. */
  public void pick(@Nullable Consumer<Spot> receiver) {
    picked = receiver;
    bench.touch();
  }

  void click(boolean shift, boolean alt) {
    Spot spot = spot();
    Fitting fitting = settings.fitting;
    Consumer<Spot> receiver = picked;
    if (receiver != null) {
      pick(null);
      receiver.accept(new Spot(ground(), Direction.UP, -1));
    } else if (fitting != null && spot != null) {
      use(fitting, aim(spot, null));
    } else if (settings.tool == Tool.SELECT) {
      select(shift || settings.several);
    } else if (fitting == null) {
      dab(settings.tool == Tool.EYEDROPPER || alt, shift || settings.several);
    }
  }

  /**
   * Shapes and props are put down by the dozen, but after anything else the next thing is to adjust
   * it.
   */
  void use(Fitting fitting, Aim aim) {
    Plot before = bench.plot();
    bench.perform(() -> fitting.use(aim));
    if (fitting.shelf() == Fitting.Shelf.BEHAVIOURS && !bench.plot().equals(before)) {
      actions.take(Tool.SELECT);
    }
  }

  private void select(boolean add) {
    List<Hit> hits = hits();
    List<Thing> choices = picker.choices(hits);
    List<Thing> chosen = new ArrayList<>(bench.selection());
    Thing first =
        hits.isEmpty() || bench.plot().object(hits.get(0).index()) == null ? null : choices.get(0);
    Vector2d place = at();
    boolean again = place != null && place.distance(lastClick) < SAME_PLACE && chosen.size() == 1;
    int now = again ? choices.indexOf(chosen.get(0)) : -1;
    lastClick = place == null ? lastClick : place;
    if (add) {
      if (first != null && !chosen.remove(first)) {
        chosen.add(first);
      }
      bench.select(chosen);
    } else if (now >= 0) {
      bench.select(choices.subList(now + 1, Math.min(now + 2, choices.size())));
    } else {
      // A click on the floor lets go of what is held, before it takes hold of the floor.
      boolean away =
          first != null
              && !chosen.isEmpty()
              && !chosen.contains(first)
              && bench.plot().isWide(first.box());
      bench.select(first == null || away ? List.of() : List.of(first));
    }
  }

  private void dab(boolean sample, boolean oneFace) {
    List<Hit> hits = hits();
    Plot plot = bench.plot();
    Thing object = hits.isEmpty() ? null : plot.object(hits.get(0).index());
    Swatch brush = settings.brush;
    if (object == null) {
      return;
    }
    Face face = hits.get(0).face();
    Direction side = face == null ? Direction.UP : Picker.side(face);
    if (sample) {
      Swatch found = Painting.pick(plot, object, side, face == null ? 0 : face.material());
      settings.brush = found != null ? found : brush;
      actions.take(found != null ? Tool.PAINT : settings.tool);
    } else if (brush != null) {
      bench.perform(
          () ->
              oneFace && plot.kit().coat().equals("shade")
                  ? Painting.paintFace(plot, object, side, brush)
                  : Painting.paint(plot, List.of(object), brush));
    }
  }

  /** Goes through the door that is pointed at, and says whether there was one. */
  public boolean goThrough() {
    Thing target = target();
    return target != null && settings.tool == Tool.SELECT && actions.goThrough(target);
  }
}
