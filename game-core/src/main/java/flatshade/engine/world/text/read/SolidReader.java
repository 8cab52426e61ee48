package flatshade.engine.world.text.read;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Sides;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.List;

/** Reads a box, rectangle, pyramid, ramp, polygon or line, and places it. */
final class SolidReader {
  static final List<String> KEYWORDS =
      List.of("box", "cuboid", "rectangle", "pyramid", "ramp", "polygon", "line");

  private static final int MOST_CORNERS = 16;

  private final Words words;
  private final String kind;
  private final CommonParts parts;
  private final Paint paint;
  private final Placement placement;
  private final List<String> ownParts = new ArrayList<>(List.of("size", "to"));
  private final List<Point> corners = new ArrayList<>();
  private final int[] apex = new int[4];
  private Point sizeOrEnd = Point.ZERO;
  private Direction towards = Direction.UP;

  SolidReader(Words words, Paint paint) {
    this.words = words;
    this.kind = words.keyword;
    this.parts = new CommonParts(words);
    this.paint = paint;
    this.placement = words.scope.placement;
    switch (kind) {
      case "pyramid" -> ownParts.addAll(List.of("towards", "tip", "apex"));
      case "ramp" -> ownParts.add("towards");
      case "polygon", "line" -> ownParts.add("corners");
      default -> {}
    }
  }

  Draft read() {
    List<String> allParts = new ArrayList<>(ownParts);
    allParts.addAll(Paint.PARTS);
    parts.readLeadingName(allParts);
    int faceCount = hasCorners() || kind.equals("rectangle") ? 2 : 6;
    while (words.more()) {
      Token token = words.next("a part");
      String part = token.keyword();
      if (ownParts.contains(part)) {
        readOwnPart(part);
      } else if (!parts.read(part) && !paint.read(part, faceCount)) {
        throw parts.unknown(token, allParts);
      }
    }
    Box written = box();
    Shape writtenShape = shape(written);
    Box box = placement.apply(written);
    Words.insistNear(box.low(), words.line);
    Words.insistNear(box.size(), words.line);
    Shape shape = place(writtenShape, written, box);
    List<Integer> materials = materials(Sides.of(writtenShape, written.size()), shape, box.size());
    boolean visible = parts.visible();
    Point low = box.low();
    Point size = box.size();
    return parts.draft(
        (label, script) -> new Solid(label, shape, low, size, materials, visible, script));
  }

  private boolean hasCorners() {
    return kind.equals("polygon") || kind.equals("line");
  }

  private void readOwnPart(String part) {
    parts.note(part);
    switch (part) {
      case "size" -> sizeOrEnd = words.size();
      case "to" -> sizeOrEnd = words.point();
      case "towards" -> towards = words.direction();
      case "corners" -> {
        do {
          corners.add(words.point());
        } while (words.atNumber());
      }
      default -> {
        boolean tip = part.equals("tip");
        for (int i = 0; i < (tip ? 2 : 4); i++) {
          apex[i] = words.length(tip ? 0 : -Words.MOST_CELLS);
        }
      }
    }
    if ((parts.has("size") && parts.has("to")) || (parts.has("tip") && parts.has("apex"))) {
      throw words.mistake("'" + part + "' says again what an earlier part has said");
    }
  }

  private Box box() {
    boolean sized = parts.has("size") || parts.has("to");
    if (!corners.isEmpty() && !sized && !parts.has("at")) {
      return Box.around(corners);
    } else if (kind.equals("polygon") && corners.isEmpty()) {
      throw words.mistake("a polygon needs its corners: corners X Y Z, X Y Z, X Y Z");
    }
    Point start = parts.at();
    if (!sized) {
      throw words.mistake("'" + kind + "' needs a size: size W H D, or to X Y Z");
    }
    List<Point> ends = List.of(start, parts.has("to") ? sizeOrEnd : start.plus(sizeOrEnd));
    if (hasCorners() && corners.isEmpty()) {
      corners.addAll(ends);
    }
    return Box.around(ends);
  }

  private Shape shape(Box box) {
    if (hasCorners()) {
      boolean line = kind.equals("line");
      if (line ? corners.size() != 2 : corners.size() < 3 || corners.size() > MOST_CORNERS) {
        String wanted = line ? "2" : "3 to " + MOST_CORNERS;
        throw words.mistake("a " + kind + " has " + wanted + " corners, not " + corners.size());
      }
      return new Shape.Polygon(corners);
    }
    return switch (kind) {
      case "rectangle" -> new Shape.Rectangle();
      case "pyramid" -> pyramid(box.size());
      case "ramp" -> ramp(box.size());
      default -> new Shape.Cuboid();
    };
  }

  private Shape pyramid(Point size) {
    Shape.Pyramid given = new Shape.Pyramid(towards, apex[0], apex[1], apex[2], apex[3]);
    if (parts.has("apex")) {
      return given;
    }
    int lowU = (size.on(given.axisU()) - apex[0]) / 2;
    int lowV = (size.on(given.axisV()) - apex[1]) / 2;
    return new Shape.Pyramid(towards, lowU, lowV, lowU + apex[0], lowV + apex[1]);
  }

  private Shape ramp(Point size) {
    int axis = towards.axis();
    if (axis == 1) {
      throw words.mistake("a ramp rises 'towards' north, east, south or west");
    }
    int edge = towards.sign() > 0 ? size.on(axis) : 0;
    Point low = Point.ZERO.with(axis, edge);
    Point high = size.with(axis, edge);
    return new Shape.Pyramid(Direction.UP, low.x(), low.z(), high.x(), high.z());
  }

  private Shape place(Shape shape, Box written, Box placed) {
    if (shape instanceof Shape.Polygon) {
      List<Point> moved = new ArrayList<>();
      for (Point corner : corners) {
        moved.add(placement.apply(corner));
        Words.insistNear(placement.apply(corner), words.line);
      }
      return new Shape.Polygon(moved);
    }
    if (!(shape instanceof Shape.Pyramid pyramid) || placement.turns() == 0) {
      return shape;
    }
    Point low = Point.ZERO.with(pyramid.axisU(), pyramid.lowU());
    Point high = Point.ZERO.with(pyramid.axisU(), pyramid.highU());
    Box tip =
        placement.apply(
            new Box(
                written.low().plus(low.with(pyramid.axisV(), pyramid.lowV())),
                written.low().plus(high.with(pyramid.axisV(), pyramid.highV()))));
    low = tip.low().minus(placed.low());
    high = tip.high().minus(placed.low());
    Shape.Pyramid axes = new Shape.Pyramid(placement.apply(pyramid.apex()), 0, 0, 0, 0);
    int u = axes.axisU();
    int v = axes.axisV();
    return new Shape.Pyramid(axes.apex(), low.on(u), low.on(v), high.on(u), high.on(v));
  }

  /** Turning a shape changes which slot faces which way, except that a polygon's go with it. */
  private List<Integer> materials(List<Direction> written, Shape shape, Point size) {
    paint.insistOnSides(written);
    List<Direction> placed = Sides.of(shape, size);
    boolean turned = placement.turns() != 0 && !hasCorners();
    List<Integer> materials = new ArrayList<>();
    for (int slot = 0; slot < placed.size(); slot++) {
      int from = slot;
      for (int other = 0; turned && other < written.size(); other++) {
        from = placement.apply(written.get(other)) == placed.get(slot) ? other : from;
      }
      materials.add(paint.material(from, written.get(from), placed.get(slot), shape.flat()));
    }
    return materials;
  }
}
