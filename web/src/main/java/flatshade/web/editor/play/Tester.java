package flatshade.web.editor.play;

import static java.util.Objects.requireNonNull;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Simulation;
import flatshade.web.dom.PlainObject;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Heading;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.PanelHost;
import flatshade.web.editor.page.TestRun;
import flatshade.web.editor.seam.Place;
import flatshade.web.editor.seam.Trace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a copy of the text from the cursor, and leaves the player's way drawn on the map. */
public final class Tester {
  private static final int TRACE_COLOUR = 0xFF5FA2;

  /** In cells, times the area's scale: a longer move between two samples was not walked. */
  private static final int LONGEST_STEP = 6;

  private final PanelHost host;
  private final Document document;
  private final TestRun run;
  private final List<Trace> traces = new ArrayList<>();
  private @Nullable Place cursor;
  private int shownArea;
  private int eyeLevel;
  private boolean running;

  public Tester(PanelHost host) {
    this.host = host;
    document = host.document();
    run = host.page().getTestRun();
    host.page().<PlainObject>on("test-step", this::follow);
    host.page().on("test-end", none -> end());
  }

  public boolean isRunning() {
    return running;
  }

  /** Fetches and starts the game now, so that the first test need not wait for it. */
  public void prepare() {
    if (!running && !document.isStale()) {
      run.prepare(game(), document.text());
    }
  }

  /** Starts at the view's cursor, or else where the world itself does. The text must read. */
  public void play(boolean fromCursor) {
    cursor = null;
    host.withView(
        view -> {
          view.cancel();
          shownArea = view.area();
          cursor = fromCursor ? view.cursor() : null;
        });
    World world = requireNonNull(document.world());
    PlainObject parameters = PlainObject.empty();
    if (Heading.isArena(document)) {
      if (cursor != null) {
        parameters.put("at", cells(cursor.point(), 0));
      }
    } else {
      eyeLevel = eyeLevel(world);
      Area area = cursor == null || cursor.area() == Area.SHARED ? null : world.area(cursor.area());
      if (cursor != null && area != null) {
        parameters.put("area", Integer.toString(area.id()));
        parameters.put("at", cells(cursor.point(), eyeHeight(area)) + "," + cursor.heading());
      }
    }
    running = true;
    traces.clear();
    run.start(game(), document.text(), parameters);
  }

  private String game() {
    return Heading.isArena(document) ? "stackmates" : "freescape";
  }

  /** The player's height in cells, before an area's scale. */
  private static int eyeLevel(World world) {
    try {
      Simulation start = Titles.start(world, 0);
      return start.player().bodyHeight() / start.state().area().scale();
    } catch (BadInput toldByTheGame) {
      return 1;
    }
  }

  private double eyeHeight(Area area) {
    return eyeLevel * area.scale() - 0.5;
  }

  private static String cells(Point point, double above) {
    return Numbers.format(Point.inCells(point.x()), 2)
        + ","
        + Numbers.format(Point.inCells(point.y()) + above, 2)
        + ","
        + Numbers.format(Point.inCells(point.z()), 2);
  }

  /** Stackmates tells of the feet, in cells, and Freescape of the eye, in 64ths. */
  private void follow(PlainObject player) {
    Area area =
        player.is("area") ? requireNonNull(document.world()).area(player.whole("area")) : null;
    int unit = area == null ? Point.CELL : 1;
    double drop = area == null ? 0 : eyeHeight(area) * Point.CELL;
    Point at =
        new Point(
            Numbers.round(player.number("x") * unit),
            Numbers.round(player.number("y") * unit - drop),
            Numbers.round(player.number("z") * unit));
    int id = area == null ? shownArea : area.id();
    Trace trace = traces.isEmpty() ? null : traces.get(traces.size() - 1);
    Point step =
        trace == null ? Point.ZERO : at.minus(trace.points().get(trace.points().size() - 1));
    int longest = LONGEST_STEP * Point.CELL * (area == null ? 1 : 2 * area.scale());
    if (trace == null || trace.area() != id || Numbers.length(step.x(), step.z()) > longest) {
      traces.add(new Trace(id, TRACE_COLOUR, new ArrayList<>(List.of(at))));
    } else if (!step.equals(Point.ZERO)) {
      trace.points().add(at);
    }
  }

  /** How many points the last run left. */
  public int traced() {
    int points = 0;
    for (Trace trace : traces) {
      points += trace.points().size();
    }
    return points;
  }

  public void clear() {
    traces.clear();
    host.withView(view -> view.trace("test", List.of()));
  }

  private void end() {
    running = false;
    host.withView(view -> view.trace("test", List.copyOf(traces)));
    Dom.part("view").focus();
  }
}
