package flatshade.web.editor.view.hand;

import flatshade.engine.Names;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.read.Placement;
import java.util.List;
import org.joml.Vector3dc;

/** The view's keys. With these alone, all can be done that a pointer can do. */
public final class Keyboard {
  private static final double TURN = 15;
  private static final double ZOOM = 1.25;
  private static final List<String> ARROWS =
      List.of("arrowup", "arrowright", "arrowdown", "arrowleft");

  private final Workbench bench;
  private final Actions actions;
  private final Cursor cursor;
  private final Gestures gestures;

  public Keyboard(Workbench bench, Actions actions, Cursor cursor, Gestures gestures) {
    this.bench = bench;
    this.actions = actions;
    this.cursor = cursor;
    this.gestures = gestures;
  }

  /**
   * Acts on a key, and says whether it is one of the view's.
   *
   * @param key the DOM's name for it, in lower case
   */
  public boolean press(String key, boolean shift) {
    if (!bench.catchUp()) {
      return false;
    } else if (key.equals("escape")) {
      return escape();
    }
    return !gestures.isDragging()
        && (steer(key, shift) || edit(key, shift) || look(key) || take(key));
  }

  /** Each press gives up one thing, from the drag in hand to the selection. */
  private boolean escape() {
    if (gestures.cancel()) {
      return true;
    } else if (cursor.isPicking()) {
      cursor.pick(null);
    } else if (bench.settings.tool != Tool.SELECT) {
      actions.take(Tool.SELECT);
    } else if (!bench.selection().isEmpty()) {
      bench.select(List.of());
    } else {
      return false;
    }
    return true;
  }

  /** Up is away from the camera. With Shift, up and right make a thing larger. */
  private boolean steer(String key, boolean shift) {
    int quarter = ARROWS.indexOf(key);
    boolean upright = key.equals("pageup") || key.equals("pagedown");
    if (quarter < 0 && !upright) {
      return false;
    }
    Direction way =
        upright
            ? Direction.of(1, key.equals("pageup"))
            : new Placement(quarter, Point.ZERO).apply(bench.orbit.ahead());
    boolean grows = upright ? way == Direction.UP : quarter < 2;
    boolean holding =
        bench.settings.tool == Tool.SELECT
            && !bench.selection().isEmpty()
            && !cursor.isPicking()
            && !bench.settings.several;
    if (shift) {
      actions.resize(grows ? way : way.opposite(), grows ? 1 : -1);
    } else if (holding || upright) {
      actions.nudge(way);
    } else {
      cursor.walk(way);
    }
    return true;
  }

  private boolean edit(String key, boolean shift) {
    switch (key) {
      case "enter", " " -> enter(shift);
      case "delete", "backspace" -> actions.delete();
      case "x" -> actions.copy();
      case "q" -> actions.turn();
      case "n" -> actions.step(shift ? -1 : 1, bench.settings.several);
      case "m" -> {
        bench.settings.several = !bench.settings.several;
        bench.touch();
      }
      case "[" -> actions.changeGrid(-1);
      case "]" -> actions.changeGrid(1);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void enter(boolean shift) {
    List<Thing> selection = bench.selection();
    boolean atDoor =
        bench.settings.tool == Tool.SELECT
            && selection.size() == 1
            && !shift
            && !cursor.isPicking();
    if (!atDoor || !actions.goThrough(selection.get(0))) {
      if (cursor.at() == null) {
        cursor.appear();
      }
      cursor.click(shift, false);
    }
  }

  private boolean look(String key) {
    Orbit orbit = bench.orbit;
    Vector3dc focus = orbit.stand().focus();
    switch (key) {
      case "," -> orbit.turn(focus, TURN, 0);
      case "." -> orbit.turn(focus, -TURN, 0);
      case "<" -> orbit.turn(focus, 0, -TURN);
      case ">" -> orbit.turn(focus, 0, TURN);
      case "+", "=" -> orbit.zoom(Cells.of(cursor.spotOrMiddle().at()), 1 / ZOOM);
      case "-" -> orbit.zoom(focus, ZOOM);
      case "f" -> actions.frame();
      case "o" -> actions.toggleOverhead();
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean take(String key) {
    int tool = List.of("v", "c", "i").indexOf(key);
    if (tool >= 0) {
      actions.take(List.of(Tool.SELECT, Tool.PAINT, Tool.EYEDROPPER).get(tool));
      return true;
    }
    for (Fitting fitting : bench.fittings()) {
      if (Names.same(fitting.key(), key)) {
        actions.take(fitting);
        return true;
      }
    }
    return false;
  }
}
