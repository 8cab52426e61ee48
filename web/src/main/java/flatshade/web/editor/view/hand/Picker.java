package flatshade.web.editor.view.hand;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Face;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds what lies under a place on the screen. */
final class Picker {
  /** What has no surface of its own can be caught within so many pixels of its place. */
  private static final double SLACK = 7;

  /** Hits this close together, in cells, are on one plane, where the smaller thing is on top. */
  private static final double SAME_PLANE = 1e-3;

  /** A face that is no steeper than this is a floor. */
  private static final double FLOOR = 0.5;

  /** One item on a ray. It has a face if that is a surface which can be seen and drawn on. */
  record Hit(int index, double distance, Vector3dc point, @Nullable Face face) {}

  private final Workbench bench;
  private final Orbit orbit;

  Picker(Workbench bench) {
    this.bench = bench;
    orbit = bench.orbit;
  }

  /** From the nearest, but with what is cut away last. */
  List<Hit> hits(double x, double y) {
    Ray ray = orbit.ray(x, y);
    List<Item> items = bench.plot().items();
    List<Hit> hits = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Hit hit = bench.isPresent(i) ? hit(ray, i, items.get(i)) : null;
      if (hit != null) {
        hits.add(hit);
      }
    }
    hits.sort(Comparator.comparingDouble(hit -> rank(hit, items.get(hit.index))));
    return hits;
  }

  private double rank(Hit hit, Item item) {
    double bulk = Cells.of(item.size()).length();
    boolean flat = item instanceof Solid solid && solid.shape().flat();
    boolean aside =
        bench.cut().contains(hit.index) || (!item.visible() && bench.plot().isWide(Boxes.of(item)));
    return hit.distance + (aside ? 1e6 : 0) + SAME_PLANE * (bulk / (bulk + 1) - (flat ? 1 : 0));
  }

  private @Nullable Hit hit(Ray ray, int index, Item item) {
    Box extent = bench.extent(item);
    Vector3d low = Cells.of(extent.low());
    Vector3d high = Cells.of(extent.high());
    boolean line =
        item instanceof Solid solid
            && solid.shape() instanceof Shape.Polygon polygon
            && polygon.corners().size() == 2;
    double slack = item instanceof Solid && !line ? SAME_PLANE : SLACK / orbit.scaleAt(low);
    Vector2d range = new Vector2d();
    if (!Intersectiond.intersectRayAab(
            ray.origin(),
            ray.direction(),
            low.sub(slack, slack / 4, slack),
            high.add(slack, slack / 4, slack),
            range)
        || range.y < 0) {
      return null;
    }
    Hit onExtent = range.x < 0 ? null : new Hit(index, range.x, ray.at(range.x), null);
    if (!(item instanceof Solid solid)) {
      return onExtent;
    }
    Hit onFace = onFace(ray, index, solid, slack);
    return onFace != null || extent.equals(Boxes.of(item)) ? onFace : onExtent;
  }

  private @Nullable Hit onFace(Ray ray, int index, Solid solid, double slack) {
    boolean seen = solid.visible() && !bench.cut().contains(index);
    for (Face face : solid.faces()) {
      List<Point> corners = face.corners();
      Vector3d first = Cells.of(corners.get(0));
      if (face.isLine()) {
        return onLine(ray, index, first, Cells.of(corners.get(1)), slack);
      }
      for (int i = 2;
          i < corners.size() && new Vector3d(face.normal()).dot(ray.direction()) < 0;
          i++) {
        double distance =
            Intersectiond.intersectRayTriangle(
                ray.origin(),
                ray.direction(),
                first,
                Cells.of(corners.get(i - 1)),
                Cells.of(corners.get(i)),
                1e-12);
        if (distance > 0) {
          return new Hit(
              index, distance, ray.at(distance), seen && face.material() != 0 ? face : null);
        }
      }
    }
    return null;
  }

  private static @Nullable Hit onLine(
      Ray ray, int index, Vector3d from, Vector3d to, double slack) {
    Vector3dc eye = ray.origin();
    Vector3d far = ray.at(eye.distance(from) + from.distance(to));
    Vector3d onRay = new Vector3d();
    double gap =
        Intersectiond.findClosestPointsLineSegments(
            eye.x(),
            eye.y(),
            eye.z(),
            far.x,
            far.y,
            far.z,
            from.x,
            from.y,
            from.z,
            to.x,
            to.y,
            to.z,
            onRay,
            new Vector3d());
    return gap > slack * slack ? null : new Hit(index, onRay.distance(eye), onRay, null);
  }

  @Nullable Hit surface(double x, double y) {
    for (Hit hit : hits(x, y)) {
      if (hit.face != null) {
        return hit;
      }
    }
    return null;
  }

  /** A point to turn about or zoom to, which there always is. */
  Vector3dc anchor(double x, double y) {
    Hit hit = surface(x, y);
    Ray ray = orbit.ray(x, y);
    Vector3dc level = hit != null ? hit.point : ray.cross(new Vector3d(), 1);
    double usual = orbit.stand().distance();
    return level != null && level.distance(ray.origin()) < 3 * usual ? level : ray.at(usual);
  }

  @Nullable Spot spot(double x, double y) {
    Hit hit = surface(x, y);
    if (hit == null) {
      return level(x, y);
    }
    Vector3d normal = new Vector3d(requireNonNull(hit.face).normal());
    Direction side = side(requireNonNull(hit.face));
    Point at = Cells.snap(hit.point, bench.settings.grid);
    if (Math.abs(normal.get(side.axis())) == 1) {
      at = at.with(side.axis(), Cells.snap(hit.point.get(side.axis()), 1));
    } else if (side == Direction.UP) {
      at = bench.plot().probe().land(at, 2 * bench.settings.grid);
    }
    return new Spot(at, side, hit.index);
  }

  /** At height 0. */
  @Nullable Spot level(double x, double y) {
    Vector3d point = orbit.ray(x, y).cross(new Vector3d(), 1);
    return point == null
        ? null
        : new Spot(Cells.snap(point, bench.settings.grid), Direction.UP, -1);
  }

  static Direction side(Face face) {
    Vector3d normal = new Vector3d(face.normal());
    int axis = normal.y > FLOOR ? 1 : normal.maxComponent();
    return Direction.of(axis, normal.get(axis) > 0);
  }

  /**
   * What clicks at one place select in turn: a placed piece, its part, and then what lies behind.
   */
  List<Thing> choices(List<Hit> hits) {
    Set<Thing> choices = new LinkedHashSet<>();
    for (Hit hit : hits) {
      Thing object = bench.plot().object(hit.index);
      if (object != null) {
        choices.add(bench.plot().handle(object));
        choices.add(object);
      }
    }
    return new ArrayList<>(choices);
  }
}
