package flatshade.freescape.edit;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Behaviours;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Fitting.Gesture;
import flatshade.engine.world.edit.Fitting.Shelf;
import flatshade.engine.world.edit.Kit;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Shapes;
import flatshade.engine.world.edit.Site;
import flatshade.engine.world.edit.Swatch;
import flatshade.engine.world.text.syntax.Box;
import flatshade.freescape.games.plain.PlainTitle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The editor's palette for Freescape worlds. All in it is sized for the player in that area. */
public final class FreescapeKit implements Kit {

  @Override
  public String coat() {
    return "shade";
  }

  @Override
  public int grid() {
    return Point.CELL;
  }

  @Override
  public List<Swatch> swatches(Plot plot) {
    List<Swatch> all = Swatch.named(plot);
    Swatch.builtIn().forEach(swatch -> Swatch.addNew(all, swatch));
    return all;
  }

  /** Half the width of a door, in world units. */
  static int unit(Plot plot) {
    return (plot.area().scale() + 1) * Point.CELL;
  }

  static Swatch colour(String name) {
    return requireNonNull(Swatch.find(Swatch.builtIn(), name));
  }

  @Override
  public List<Fitting> fittings(Plot plot) {
    int unit = unit(plot);
    Point cube = new Point(2 * unit, 2 * unit, 2 * unit);
    Point wall = new Point(4 * unit, 3 * unit, Point.CELL);
    List<Fitting> all =
        new ArrayList<>(
            List.of(
                Shapes.box(cube, colour("orange")),
                Shapes.ramp(cube.with(1, unit), colour("grey")),
                Shapes.pyramid(cube, colour("pink")),
                new Fitting(
                    "panel",
                    Shelf.SHAPES,
                    "Panel",
                    "Drag on any surface for a window, a sign or a path.",
                    "",
                    Gesture.DRAW,
                    aim -> flattened(aim, aim.drawn(cube)),
                    (aim, box) ->
                        add(
                            aim,
                            site -> "rectangle " + site.box(box),
                            aim.paintOr(colour("cyan")),
                            "colour",
                            "")),
                new Fitting(
                    "door",
                    Shelf.BEHAVIOURS,
                    "Door",
                    "Click a wall for a door to another room, with its way back.",
                    "D",
                    Gesture.CLICK,
                    Doors::outline,
                    Doors::put),
                new Fitting(
                    "key",
                    Shelf.BEHAVIOURS,
                    "Key",
                    "Something to pick up. Use Lock on the door that it opens.",
                    "K",
                    Gesture.CLICK,
                    aim ->
                        aim.standing(
                            new Point(unit - Point.CELL, unit - Point.CELL, unit - Point.CELL)),
                    Locks::putKey),
                new Fitting(
                    "lock",
                    Shelf.BEHAVIOURS,
                    "Lock",
                    "Click a door, and only the newest key will open it.",
                    "L",
                    Gesture.CLICK,
                    Locks::outline,
                    (aim, box) -> Locks.lock(aim)),
                new Fitting(
                    "switch",
                    Shelf.BEHAVIOURS,
                    "Switch",
                    "Shot or used, it shows and hides what is selected, or a gate of its own.",
                    "S",
                    Gesture.CLICK,
                    aim ->
                        aim.drawn(
                            new Point(unit, aim.onWall() ? Point.CELL : unit + Point.CELL, unit)),
                    (aim, box) -> putSwitch(aim, box, wall)),
                new Fitting(
                    "teleporter",
                    Shelf.BEHAVIOURS,
                    "Teleporter",
                    "Two pads that lead to each other.",
                    "J",
                    Gesture.CLICK,
                    aim ->
                        aim.standing(new Point(unit + Point.CELL, Point.CELL, unit + Point.CELL)),
                    (aim, box) -> Behaviours.teleporter(aim, box, aim.paintOr(colour("cyan")))),
                new Fitting(
                    "breakable",
                    Shelf.BEHAVIOURS,
                    "Weak wall",
                    "Click or drag for a wall that a shot knocks down.",
                    "W",
                    Gesture.DRAW,
                    aim -> aim.drawn(Behaviours.across(aim.ahead(), wall)),
                    (aim, box) ->
                        add(
                            aim,
                            site -> "box " + site.box(box),
                            aim.paintOr(colour("brown")),
                            coat(),
                            "on shot { destroy self; sound 6 }")),
                new Fitting(
                    "entrance",
                    Shelf.BEHAVIOURS,
                    "Entrance",
                    "A place where a script can put the player.",
                    "E",
                    Gesture.CLICK,
                    aim -> Boxes.standing(Behaviours.onCell(aim.ground()), Point.cells(1, 1, 1)),
                    (aim, box) ->
                        Site.inArea(aim.plot())
                            .add(
                                edit ->
                                    Site.inArea(aim.plot())
                                        .entrance(
                                            aim.plot().work().freshName("entrance"),
                                            Boxes.foot(box),
                                            aim.ahead())))));
    if (plot.world().rules().equals(PlainTitle.NAME)) {
      all.add(
          new Fitting(
              "prize",
              Shelf.BEHAVIOURS,
              "Prize",
              "Whoever touches it wins.",
              "Z",
              Gesture.CLICK,
              aim -> aim.standing(cube),
              (aim, box) ->
                  add(
                      aim,
                      site -> "pyramid " + site.box(box),
                      aim.paintOr(colour("yellow")),
                      coat(),
                      "on touch or use: win")));
    }
    return all;
  }

  private static Box flattened(Aim aim, Box box) {
    int axis = aim.normal().axis();
    return new Box(
        box.low().with(axis, aim.at().on(axis)), box.high().with(axis, aim.at().on(axis)));
  }

  private static Revision add(
      Aim aim, Function<Site, String> shape, Swatch paint, String coat, String script) {
    Site site = Site.inArea(aim.plot());
    return site.add(
        edit ->
            shape.apply(site)
                + " "
                + coat
                + " "
                + paint.use(aim.plot(), edit)
                + (script.isEmpty() ? "" : Behaviours.block(script)));
  }

  private static Revision putSwitch(Aim aim, Box box, Point wall) {
    Direction way = Behaviours.clearWay(aim, aim.ground(), wall.x());
    Box gate =
        Boxes.standing(aim.ground().plus(Boxes.step(way, wall.x())), Behaviours.across(way, wall));
    return Behaviours.lever(
        aim,
        box,
        aim.paintOr(colour("red")),
        "on shot or use { {}; sound 5 }",
        Boxes.snap(gate, Point.CELL),
        colour("grey"));
  }
}
