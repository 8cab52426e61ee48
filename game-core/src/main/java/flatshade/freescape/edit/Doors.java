package flatshade.freescape.edit;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Behaviours;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Site;
import flatshade.engine.world.edit.Workpiece;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.write.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes a door with all that it needs: a step on each side, its way back, and perhaps a room. */
final class Doors {
  private static final int MIDDLE = 64 * Point.CELL;
  private static final int WIDEST_ROOM = 120 * Point.CELL;

  /** A floor and walls for each new room in turn, so that a player can tell them apart. */
  private static final List<String> DECOR =
      List.of("#5a4a8a", "cyan", "#3f7a5a", "orange", "#8a4a5a", "yellow", "#4a6a9a", "pink");

  /** A door in place: the middle of its sill, and the way that it faces. */
  private record Leaf(Point sill, Direction facing) {
    Box box(int unit) {
      Point size = Behaviours.across(facing, new Point(2 * unit, 2 * unit + 2 * Point.CELL, 0));
      return Boxes.standing(sill, size);
    }

    String lines(Plot plot, String name, String leadsTo, String otherDoor) {
      int unit = FreescapeKit.unit(plot);
      Site site = Site.inArea(plot);
      Point step = Behaviours.onCell(sill.plus(Boxes.step(facing, unit + 3 * Point.CELL / 2)));
      return "rectangle "
          + name
          + " "
          + site.box(box(unit))
          + " colour black"
          + Behaviours.block("on touch: goto " + leadsTo + " at " + otherDoor + Behaviours.EXIT)
          + "\n"
          + site.entrance(name + Behaviours.EXIT, step, facing);
    }
  }

  private Doors() {}

  static Box outline(Aim aim) {
    return leaf(aim).box(FreescapeKit.unit(aim.plot()));
  }

  /**
   * On a wall it reaches down to the floor. On a floor it goes to a wall close by, or stands free.
   */
  private static Leaf leaf(Aim aim) {
    if (aim.onWall()) {
      return clearOfCorners(aim.plot(), aim.at().with(1, aim.ground().y()), aim.normal());
    }
    for (Direction way : Placement.COMPASS) {
      Point wall =
          aim.plot()
              .probe()
              .towards(aim.at().plus(Point.cells(0, 1, 0)), way, FreescapeKit.unit(aim.plot()));
      if (wall != null) {
        return clearOfCorners(aim.plot(), wall.with(1, aim.at().y()), way.opposite());
      }
    }
    return new Leaf(aim.at(), aim.ahead().opposite());
  }

  /** Slides along its wall, if it would go into the next one. */
  private static Leaf clearOfCorners(Plot plot, Point sill, Direction facing) {
    int unit = FreescapeKit.unit(plot);
    Point before = sill.plus(Boxes.step(facing, Point.CELL)).plus(Point.cells(0, 1, 0));
    for (boolean positive : List.of(true, false)) {
      Direction along = Direction.of(2 - facing.axis(), positive);
      Point corner = plot.probe().towards(before, along, unit);
      if (corner != null) {
        return new Leaf(
            sill.with(along.axis(), corner.on(along.axis()) - along.sign() * unit), facing);
      }
    }
    return new Leaf(sill, facing);
  }

  static Revision put(Aim aim, Box box) {
    Plot plot = aim.plot();
    Workpiece work = plot.work();
    Leaf here = leaf(aim);
    String name = work.freshName("door");
    String back = work.freshName("door", List.of(name));
    String home = work.nameOf(plot.area().id());
    int wanted = aim.options().destination();
    Statement existing = wanted == plot.area().id() ? null : work.statement(wanted);
    String there =
        existing == null ? work.freshName("room", List.of("room-1")) : work.nameOf(wanted);
    return Site.inArea(plot)
        .add(
            edit -> {
              if (existing == null) {
                edit.append(
                    "\n"
                        + room(
                            plot,
                            there,
                            here.facing(),
                            leaf -> leaf.lines(plot, back, home, name)));
              } else {
                Plot other = new Plot(work, plot.kit(), wanted);
                edit.append(existing, placeIn(other, here.facing()).lines(other, back, home, name));
              }
              return here.lines(plot, name, there, back);
            })
        .tell("The door has its way back. Double-click it to go through.");
  }

  /** Whoever walks north through the door comes in by the south wall. */
  private static String room(Plot plot, String name, Direction side, Function<Leaf, String> door) {
    int scale = plot.area().scale();
    int half = Math.min(WIDEST_ROOM, Math.max(2, scale) * 20 * Point.CELL) / 2;
    int height = 4 * FreescapeKit.unit(plot) + 2 * Point.CELL;
    int decor = 2 * plot.world().areas().size() % DECOR.size();
    Site site = Site.inArea(plot);
    Point corner = new Point(MIDDLE - half, 0, MIDDLE - half);
    Box wall =
        new Box(corner.plus(Point.cells(-1, 0, -1)), corner.plus(new Point(2 * half, height, 0)));
    List<String> lines =
        new ArrayList<>(
            List.of(
                "sky none",
                "background #15102e",
                "box "
                    + site.box(
                        new Box(corner, corner.plus(new Point(2 * half, Point.CELL, 2 * half))))
                    + " colour "
                    + DECOR.get(decor)));
    for (int turns = 0; turns < 4; turns++) {
      lines.add(
          "box "
              + site.box(
                  Placement.around(new Point(MIDDLE, 0, MIDDLE), turns, Point.ZERO).apply(wall))
              + " shade "
              + DECOR.get(decor + 1));
    }
    lines.add(
        door.apply(
            new Leaf(
                new Point(MIDDLE, Point.CELL, MIDDLE).plus(Boxes.step(side, half)),
                side.opposite())));
    String title = Quoting.text("Room " + name.substring(name.indexOf('-') + 1));
    return "area "
        + name
        + " "
        + title
        + (scale == 1 ? "" : " scale " + scale)
        + Behaviours.block(String.join("\n", lines));
  }

  /**
   * On the first wall that is free, as seen from where a player arrives; or else standing alone.
   */
  private static Leaf placeIn(Plot plot, Direction side) {
    int unit = FreescapeKit.unit(plot);
    Point start = standpoint(plot);
    for (int turns = 0; turns < 4; turns++) {
      Direction way = new Placement(turns, Point.ZERO).apply(side);
      Point wall = plot.probe().towards(start.plus(new Point(0, 2 * unit, 0)), way, WIDEST_ROOM);
      Leaf leaf = wall == null ? null : new Leaf(wall.with(1, start.y()), way.opposite());
      if (leaf != null && isFree(plot, leaf, unit)) {
        return leaf;
      }
    }
    return new Leaf(start.plus(Boxes.step(side, 3 * unit)), side.opposite());
  }

  private static Point standpoint(Plot plot) {
    for (Item item : plot.area().items()) {
      if (item instanceof Entrance) {
        return item.position();
      }
    }
    Point top = Boxes.face(plot.bounds(), Direction.UP);
    return plot.probe().land(Boxes.snap(new Box(top, top), Point.CELL).low(), 0);
  }

  private static boolean isFree(Plot plot, Leaf leaf, int unit) {
    for (Item item : plot.area().items()) {
      if (!item.script().isEmpty()
          && Boxes.distance(Boxes.middle(Boxes.of(item)), leaf.sill()) < 2 * unit) {
        return false;
      }
    }
    Point step = leaf.sill().plus(Boxes.step(leaf.facing(), unit));
    return step.equals(plot.probe().floor(step, 0));
  }
}
