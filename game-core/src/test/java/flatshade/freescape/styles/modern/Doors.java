package flatshade.freescape.styles.modern;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.math.Angle;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.core.Links;
import flatshade.freescape.core.Player;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries every door of a world, on the ground and in the jet, at a range of speeds and angles. */
final class Doors {
  /** Degrees off square, and how far the stick is pushed. */
  private static final int[][] APPROACHES = {
    {0, 127}, {0, 9}, {-75, 127}, {-40, 30}, {20, 80}, {65, 12}
  };

  /** Cells from the door at which an approach starts. */
  private static final double RUN_UP = 0.8;

  /** Where to try, as shares of the way across a door, and in cells above its foot. */
  private static final double[] ALONG = {0.5, 0.307, 0.7};

  private static final int HIGHEST_SILL = 4;

  final List<String> failures = new ArrayList<>();
  int found;
  int onFoot;

  Doors(World world) {
    List<Row> rows = new ArrayList<>(world.rows());
    rows.add(Row.of("start-in-jet"));
    World inJet =
        new World(
            world.name(),
            world.rules(),
            world.startArea(),
            world.startEntrance(),
            world.areas(),
            world.scripts(),
            world.messages(),
            rows);
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        if (item instanceof Solid door && isDoor(door)) {
          found++;
          boolean walked = door.size().y() > 0 && tryBothSides(world, area, door, List.of());
          boolean flown = tryBothSides(inJet, area, door, List.of());
          // A door that is walled in until a puzzle is solved is tried with its area cleared.
          if (!walked && !flown && !tryBothSides(inJet, area, door, area.items())) {
            failures.add("area " + area.id() + ", door " + door.id() + " could not be tried");
          }
          onFoot += walked ? 1 : 0;
        }
      }
    }
  }

  private static boolean isDoor(Solid solid) {
    for (Instruction step : solid.script().instructions()) {
      if (step.opcode() == Opcode.GOTO && step.trigger() == Trigger.TOUCH) {
        return solid.shape().flat();
      }
    }
    return false;
  }

  /** Says whether there was room to try either side. */
  private boolean tryBothSides(World world, Area area, Solid door, List<Item> removed) {
    Driver scout = start(world, area, door, removed);
    boolean tried = false;
    for (int side = -1; side <= 1; side += 2) {
      double[] spot = spotBefore(scout, door, side);
      for (int i = 0; spot.length > 0 && i < APPROACHES.length; i++) {
        tried = true;
        if (!opens(start(world, area, door, removed), door, spot, side, APPROACHES[i])) {
          failures.add(
              "area "
                  + area.id()
                  + ", door "
                  + door.id()
                  + ", side "
                  + side
                  + ", approach "
                  + i
                  + (scout.player.flying() ? ", jet" : ""));
        }
      }
    }
    return tried;
  }

  private static Driver start(World world, Area area, Solid door, List<Item> removed) {
    Driver driver = new Driver(world, Setup.EMPTY.with("area", area.id()));
    for (LiveItem item : driver.simulation.state().items(area.id())) {
      item.setVisible(
          item.item().equals(door) || (item.visible() && !removed.contains(item.item())));
    }
    return driver;
  }

  /** A point on a door for the eye to head for, with room and a floor before it; or none. */
  private static double[] spotBefore(Driver scout, Solid door, int side) {
    int axis = Shape.Rectangle.flatAxis(door.size());
    Surroundings terrain = new Surroundings(scout.simulation.state().present());
    CollisionSpace space = new CollisionSpace(scout.simulation.state().present());
    for (int place = 0; place < ALONG.length * HIGHEST_SILL; place++) {
      double share = ALONG[place % ALONG.length];
      int sill = place / ALONG.length;
      double[] spot = new double[3];
      for (int i = 0; i < 3; i++) {
        spot[i] = Point.inCells(door.position().on(i)) + share * Point.inCells(door.size().on(i));
      }
      double height = scout.player.bodyHeight();
      if (!scout.player.flying()) {
        spot[1] = Math.max(1, Point.inCells(door.position().y())) + sill + height - 0.5;
      }
      double[] from = spot.clone();
      from[axis] += side * RUN_UP;
      Body body = new Body(0.7, height - 0.3).moveTo(from[0], from[1] - height + 0.65, from[2]);
      boolean room = from[axis] > 0 && from[axis] < 127 && space.overlap(body) == null;
      body.radius = Player.RADIUS;
      terrain.walk(body, 0, 0, 0);
      if (room
          && (scout.player.flying() || (terrain.drop() < 0.2 && isSafe(scout, terrain.floor())))) {
        return spot;
      }
    }
    return new double[0];
  }

  private static boolean isSafe(Driver scout, @Nullable LiveItem floor) {
    return floor == null || !Links.strands(scout.simulation.world(), floor.item());
  }

  private static boolean opens(Driver driver, Solid door, double[] spot, int side, int[] approach) {
    int axis = Shape.Rectangle.flatAxis(door.size());
    double yaw = axis == 1 ? 0 : (axis == 0 ? 90 : 0) + (side > 0 ? 180 : 0) + approach[0];
    double pitch = axis == 1 ? side * (90 - Math.abs(approach[0])) : 0;
    // A slanting run must still start outside the door's margin.
    double runUp = Math.max(RUN_UP / 2, 0.28 / Angle.cos(approach[0]));
    double level = runUp * Angle.cos(pitch);
    driver.player.moveTo(
        spot[0] - level * Angle.sin(yaw),
        spot[1] + runUp * Angle.sin(pitch),
        spot[2] - level * Angle.cos(yaw));
    driver.player.face(yaw, pitch, 0);
    boolean[] ran = {false};
    driver.simulation.watchScripts((script, step) -> ran[0] |= script.equals(door.script()));
    return driver.holdUntil(Command.move(0, approach[1]), 300, () -> ran[0]);
  }
}
