package flatshade.web.editor.view.hand;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Copying;
import flatshade.engine.world.edit.Detaching;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Painting;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Reshaping;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Swatch;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.read.Placement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a key or a button does to the selection, the tools or the camera. */
public final class Actions {
  private static final double CLOSEST_FRAME = 14;

  /** How high a ledge a marker climbs as it is moved. */
  private static final int CLIMB = 3 * Point.CELL;

  private final Workbench bench;
  private final ToolSettings settings;

  public Actions(Workbench bench) {
    this.bench = bench;
    settings = bench.settings;
  }

  public void take(Tool tool) {
    settings.tool = tool;
    settings.fitting = null;
    if (tool == Tool.PAINT && settings.brush == null) {
      settings.brush = Swatch.find(bench.plot().kit().swatches(bench.plot()), "red");
    }
    bench.touch();
  }

  public void take(Fitting fitting) {
    take(Tool.FIT);
    settings.fitting = fitting;
    settings.fittingPaint = null;
  }

  /** A colour goes to the fitting in hand, or else to the selection, or else to the brush. */
  public void choose(Swatch swatch) {
    settings.brush = swatch;
    if (settings.tool == Tool.FIT) {
      settings.fittingPaint = swatch;
      bench.touch();
    } else if (settings.tool == Tool.SELECT && !bench.selection().isEmpty()) {
      change(things -> Painting.paint(bench.plot(), things, swatch));
    } else {
      take(Tool.PAINT);
    }
  }

  private void change(Function<List<Thing>, Revision> edit) {
    if (bench.selection().isEmpty()) {
      bench.say("Select something first.");
    } else {
      bench.perform(() -> edit.apply(bench.selection()));
    }
  }

  /** Markers, props and entrances that stand on the ground stay on it. */
  Reshaping moving(List<Thing> things, Point step) {
    Plot plot = bench.plot();
    Point from = Boxes.foot(things.get(0).box());
    boolean lands = step.y() == 0 && from.equals(plot.probe().floor(from, 0));
    for (Thing thing : things) {
      lands &= thing.item() != null && !(thing.item() instanceof Solid);
    }
    return Reshaping.move(
        plot, things, lands ? plot.probe().land(from.plus(step), CLIMB).minus(from) : step);
  }

  void nudge(Direction way) {
    change(things -> moving(things, Boxes.step(way, settings.grid)).write());
    if (!bench.selection().isEmpty() && !bench.plot().isWide(bench.selection().get(0).box())) {
      bench.orbit.keepInView(Cells.of(Boxes.middle(bench.selection().get(0).box())));
    }
  }

  void resize(Direction side, int steps) {
    change(
        things ->
            Reshaping.resize(
                    bench.plot(), things.get(0), side, steps * settings.grid, settings.grid)
                .write());
  }

  public void turn() {
    change(things -> Reshaping.turn(bench.plot(), things, settings.grid));
  }

  /** The copy goes beside the original, to the right as the camera sees it. */
  public void copy() {
    change(
        things -> {
          Direction right = new Placement(1, Point.ZERO).apply(bench.orbit.ahead());
          int width =
              Math.max(
                  Boxes.around(things).size().on(right.axis()),
                  bench.extent(things.get(0)).size().on(right.axis()));
          int cells = Math.max(1, (width + settings.grid - 1) / settings.grid);
          return Copying.copy(bench.plot(), things, Boxes.step(right, cells * settings.grid));
        });
  }

  public void delete() {
    change(things -> Copying.delete(bench.plot(), things));
  }

  public void detach() {
    change(
        things ->
            Detaching.detach(bench.plot(), things.get(0))
                .tell("This copy now has lines of its own."));
  }

  /** Takes the selection, or else everything, into view. */
  public void frame() {
    List<Thing> things = bench.selection();
    bench.orbit.frame(
        things.isEmpty() ? bench.plot().bounds() : Boxes.around(things),
        CLOSEST_FRAME * Point.inCells(bench.plot().kit().grid()) * 2);
  }

  public void toggleOverhead() {
    bench.orbit.toggleOverhead();
    bench.touch();
  }

  void changeGrid(int steps) {
    int index =
        Numbers.clamp(
            ToolSettings.GRIDS.indexOf(settings.grid) + steps, 0, ToolSettings.GRIDS.size() - 1);
    settings.grid = ToolSettings.GRIDS.get(index);
    bench.touch();
  }

  /** Selects the next thing in the order of the text, or the one before. */
  void step(int by, boolean add) {
    Plot plot = bench.plot();
    Set<Thing> handles = new LinkedHashSet<>();
    for (int i = 0; i < plot.items().size(); i++) {
      Thing object = plot.object(i);
      if (object != null && bench.isPresent(i)) {
        handles.add(plot.handle(object));
      }
    }
    List<Thing> all = new ArrayList<>(handles);
    List<Thing> chosen = new ArrayList<>(bench.selection());
    if (!all.isEmpty()) {
      int now = chosen.isEmpty() ? -1 : all.indexOf(plot.handle(chosen.get(chosen.size() - 1)));
      Thing next = all.get(Math.floorMod(now < 0 && by < 0 ? -1 : now + by, all.size()));
      chosen.remove(next);
      chosen.add(next);
      bench.select(add ? chosen : List.of(next));
      bench.orbit.keepInView(Cells.of(Boxes.middle(next.box())));
    }
  }

  /** The area that a thing's script takes the player to, if that is another. */
  public @Nullable Area beyond(Thing thing) {
    for (int index : thing.indices()) {
      for (Instruction step : bench.plot().items().get(index).script().instructions()) {
        if (step.opcode() == Opcode.GOTO && step.first() != bench.area()) {
          return bench.plot().world().area(step.first());
        }
      }
    }
    return null;
  }

  /** Shows the area behind a door, and says whether there was one. */
  public boolean goThrough(Thing door) {
    Area area = beyond(door);
    if (area != null) {
      bench.select(List.of());
      bench.showArea(area.id());
    }
    return area != null;
  }
}
