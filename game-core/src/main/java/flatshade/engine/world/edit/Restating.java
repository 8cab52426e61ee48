package flatshade.engine.world.edit;

import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Clauses.Clause;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.engine.world.text.syntax.Token;
import java.util.List;

/** Rewrites the numbers of one thing's statement, in that statement's own coordinates. */
final class Restating {
  static final List<String> COMPASS = List.of("north", "east", "south", "west");

  private final Edit edit;
  private final Thing thing;
  private final Clauses clauses;
  private final List<Token> written;

  Restating(Edit edit, Thing thing) {
    this.edit = edit;
    this.thing = thing;
    clauses = thing.clauses();
    written = thing.statement().tokens();
  }

  /** Moves a box's lowest and highest corners. */
  void stretch(Point low, Point high) {
    Clause end = clauses.find("to");
    if (end == null) {
      shift("at", low);
      shift("size", high.minus(low));
      return;
    }
    // Either end of "from A to B" can be the lower one, on each axis.
    Point first = low;
    Point second = high;
    for (int axis = 0; axis < 3; axis++) {
      if (clauses.point("at").on(axis) > clauses.point("to").on(axis)) {
        first = first.with(axis, high.on(axis));
        second = second.with(axis, low.on(axis));
      }
    }
    shift("at", first);
    shift("to", second);
  }

  /** Turns and moves it as if it had been placed so. */
  void place(Placement placement) {
    if (thing.item() == null) {
      placeAgain(placement);
    } else if (thing.item() instanceof Solid) {
      placeSolid(placement);
    } else {
      Box box = thing.frame().inverse().apply(thing.box());
      shift("at", placement.apply(box).low().minus(box.low()));
      if (!(thing.item() instanceof Sensor)) {
        turnAngle("facing", placement.turns(), COMPASS.get(placement.turns()));
      }
    }
    for (Clause clause : clauses.all()) {
      for (int i = 0; i <= clause.count() && placement.turns() != 0; i++) {
        boolean isWay = i == 0 || List.of("towards", "watching").contains(clause.word());
        if (isWay) {
          turnWord(clause.index() + i, placement.turns());
        }
      }
    }
  }

  private void placeAgain(Placement placement) {
    Point pivot = clauses.pivot();
    Point at = clauses.point("at");
    Placement wanted = placement.containing(Placement.around(pivot, clauses.turns(), at));
    Point move =
        wanted.offset().minus(Placement.around(pivot, wanted.turns(), Point.ZERO).offset());
    if (clauses.find("at") != null) {
      shift("at", move.minus(at));
    } else if (!move.equals(Point.ZERO)) {
      edit.addWords(written.get(clauses.last()), "at " + Lengths.text(move));
    }
    turnAngle(
        "turn", placement.turns(), Integer.toString(placement.turns() * Placement.QUARTER_TURN));
  }

  private void placeSolid(Placement placement) {
    boolean across = placement.turns() % 2 == 1;
    if (placement.turns() != 0 && clauses.find("apex") != null) {
      throw new Refusal("A pyramid with an apex of its own can be turned only in the text.");
    }
    Clause corners = clauses.find("corners");
    for (int i = 1; corners != null && i < corners.count(); i += 3) {
      Point corner = clauses.point(corners.index() + i);
      shift(corners.index() + i, placement.apply(corner).minus(corner));
    }
    Point at = clauses.point("at");
    Clause size = clauses.find("size");
    if (size == null) {
      shift("at", placement.apply(at).minus(at));
      shift("to", placement.apply(clauses.point("to")).minus(clauses.point("to")));
    } else {
      shift("at", placement.apply(new Box(at, at.plus(clauses.point("size")))).low().minus(at));
      if (across) {
        swap(size.index() + 1, size.index() + 3);
      }
    }
    Clause tip = clauses.find("tip");
    if (across && tip != null) {
      swap(tip.index() + 1, tip.index() + 2);
    }
  }

  private void swap(int one, int other) {
    edit.replace(written.get(one), written.get(other).text());
    edit.replace(written.get(other), written.get(one).text());
  }

  private void turnAngle(String part, int turns, String ifAbsent) {
    Clause clause = clauses.find(part);
    if (turns == 0) {
      return;
    } else if (clause == null) {
      edit.addWords(written.get(clauses.last()), part + " " + ifAbsent);
      return;
    }
    int index = clause.index() + 1;
    double degrees = thing.source().values().get(index).value();
    if (Double.isNaN(degrees)) {
      turnWord(index, turns);
    } else {
      int by = turns * Placement.QUARTER_TURN;
      edit.replace(
          written.get(index),
          Lengths.plus(written.get(index), degrees + by >= 360 ? by - 360 : by));
    }
  }

  private void turnWord(int index, int turns) {
    int quarter = COMPASS.indexOf(thing.source().values().get(index).keyword());
    if (quarter >= 0 && !COMPASS.contains(written.get(index).keyword())) {
      throw new Refusal(
          "Its direction is "
              + written.get(index).text()
              + ". Change that, or type a direction in its place.");
    } else if (quarter >= 0) {
      edit.replace(written.get(index), COMPASS.get((quarter + turns) & 3));
    }
  }

  private void shift(String part, Point step) {
    Clause clause = clauses.find(part);
    if (clause != null) {
      shift(clause.index() + 1, step);
    }
  }

  private void shift(int index, Point step) {
    for (int axis = 0; axis < 3; axis++) {
      if (step.on(axis) != 0) {
        Token token = written.get(index + axis);
        edit.replace(token, Lengths.plus(token, Point.inCells(step.on(axis))));
      }
    }
  }
}
