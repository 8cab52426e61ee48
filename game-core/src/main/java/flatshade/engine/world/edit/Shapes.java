package flatshade.engine.world.edit;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Fitting.Gesture;
import flatshade.engine.world.edit.Fitting.Shelf;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shapes that both games draw. Each takes the size that a click gives, and its usual paint. */
public final class Shapes {
  /** A ramp is this many times as long as it is high, which anyone can walk up. */
  private static final int RUN = 2;

  /** In times the usual height. */
  private static final int TALLEST = 3;

  /** A ramp, and the way that it rises. */
  private record Slope(Box box, Direction towards) {}

  private Shapes() {}

  public static Fitting box(Point size, Swatch usual) {
    return new Fitting(
        "box",
        Shelf.SHAPES,
        "Box",
        "Drag on any surface to draw a box.",
        "B",
        Gesture.DRAW,
        aim -> aim.drawn(size),
        (aim, box) -> write(aim, box, "box", null, aim.paintOr(usual)));
  }

  public static Fitting pyramid(Point size, Swatch usual) {
    return new Fitting(
        "pyramid",
        Shelf.SHAPES,
        "Pyramid",
        "Drag on any surface to draw a pyramid.",
        "Y",
        Gesture.DRAW,
        aim -> aim.drawn(size),
        (aim, box) ->
            write(
                aim,
                box,
                "pyramid",
                aim.normal() == Direction.UP ? null : aim.normal(),
                aim.paintOr(usual)));
  }

  public static Fitting ramp(Point size, Swatch usual) {
    return new Fitting(
        "ramp",
        Shelf.SHAPES,
        "Ramp",
        "Click or drag beside a ledge, and the ramp rises to it.",
        "R",
        Gesture.DRAW,
        aim -> slope(aim, size).box(),
        (aim, box) -> write(aim, box, "ramp", slope(aim, size).towards(), aim.paintOr(usual)));
  }

  public static Revision write(
      Aim aim, Box box, String keyword, @Nullable Direction towards, Swatch paint) {
    Site site = aim.site(box);
    String way = towards == null ? "" : " towards " + site.way(towards);
    return site.add(
        edit ->
            keyword
                + " "
                + site.box(box)
                + way
                + " "
                + aim.plot().kit().coat()
                + " "
                + paint.use(aim.plot(), edit));
  }

  /** A tree is too narrow to be one, and an outer wall too high. */
  private static boolean isLedge(Box box, Point foot, Point usual) {
    return Math.max(box.size().x(), box.size().z()) > Point.CELL
        && box.high().y() - foot.y() <= TALLEST * usual.y();
  }

  private static Slope slope(Aim aim, Point size) {
    boolean dragged = aim.to() != null && aim.normal() == Direction.UP;
    Box plain = dragged ? aim.drawn(size) : aim.standing(size);
    Point foot = dragged ? Boxes.foot(plain) : aim.ground();
    Probe probe = aim.plot().probe();
    Slope nearest = new Slope(plain, aim.ahead());
    int least = Integer.MAX_VALUE;
    for (Direction way : Placement.COMPASS) {
      int axis = way.axis();
      int half = dragged ? plain.size().on(axis) / 2 : 0;
      Probe.Contact ledge =
          probe.contact(foot.plus(new Point(0, 1, 0)), way, half + (dragged ? size.y() : size.z()));
      Point wall = ledge == null ? foot : ledge.at();
      int gap = Math.abs(wall.on(axis) - foot.on(axis)) - half;
      if (ledge != null && gap < least && isLedge(Boxes.of(ledge.solid()), foot, size)) {
        least = gap;
        int rise = Boxes.of(ledge.solid()).high().y() - foot.y();
        int start =
            dragged
                ? Boxes.face(plain, way.opposite()).on(axis)
                : wall.on(axis) - way.sign() * RUN * rise;
        Point from = plain.low().with(axis, start);
        nearest =
            new Slope(
                Box.around(
                    List.of(from, plain.high().with(axis, wall.on(axis)).with(1, foot.y() + rise))),
                way);
      }
    }
    return nearest;
  }
}
