package flatshade.freescape.styles.modern.view;

import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Sight;
import flatshade.engine.math.Angle;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Face;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows what a player never sees of the current area, and picks out objects in it. */
public final class Inspection {
  private static final int VOLUME = 0xFFFFFF;
  private static final int TRIGGER = 0xFF5CD6;
  private static final int HIDDEN = 0x8F86C9;
  private static final int SPOT = 0x7DFF6B;
  private static final int CHOSEN = 0xFFD23F;
  private static final int OUTLINE_LAYER = 40;
  private static final double FAR = 100_000;
  private static final double SPREAD = 0.012;
  private static final Point CELL = Point.cells(1, 1, 1);

  /** Outline every solid's collision volume. */
  public boolean volumes;

  /** Outline invisible solids, hidden objects, entrances, sensors, markers and props. */
  public boolean unseen = true;

  private final WorldState state;
  private @Nullable LiveItem chosen;
  private int drawnState = -1;
  private int drawnVersion;

  public Inspection(WorldState state) {
    this.state = state;
  }

  public @Nullable LiveItem chosen() {
    return chosen;
  }

  public void choose(@Nullable LiveItem item) {
    chosen = item;
    drawnState = -1;
  }

  /** What is at a place on the screen, which runs from -1 to 1 rightwards and upwards. */
  public @Nullable LiveItem pick(FlatCamera view, double right, double up) {
    double x = view.eye(0);
    double y = view.eye(1);
    double z = view.eye(2);
    double dx = view.pointAt(right, up, FAR, 0) - x;
    double dy = view.pointAt(right, up, FAR, 1) - y;
    double dz = view.pointAt(right, up, FAR, 2) - z;
    Hit seen = new Hit();
    Hit met = new Hit();
    boolean isSeen = new Sight(state.present()).cast(x, y, z, dx, dy, dz, SPREAD, seen);
    boolean isMet =
        unseen
            && new CollisionSpace(state.present()).ray(x, y, z, dx, dy, dz, met)
            && isInvisible(met.item().item())
            && met.fraction <= seen.fraction + 1 / FAR / Point.CELL;
    return isMet ? met.item() : isSeen ? seen.item() : null;
  }

  /** Brings a scene's guides up to date. Call it after the scene has been shown the world. */
  public void draw(FlatScene scene) {
    int now = state.revision() * 4 + (volumes ? 2 : 0) + (unseen ? 1 : 0);
    FlatMesh mesh = scene.guides;
    if (now == drawnState && mesh.version() == drawnVersion) {
      return;
    }
    mesh.clear();
    if (chosen != null && !state.present().contains(chosen)) {
      chosen = null;
    }
    for (int coat = 0; coat < 2; coat++) {
      mesh.layer(OUTLINE_LAYER + coat);
      for (LiveItem item : state.present()) {
        int colour = colourOf(item);
        if (colour >= 0) {
          outline(item, coat == 0 ? 1.3f : 0.7f, mesh.colour(coat == 0 ? Beams.RIM : colour));
        }
      }
    }
    for (int coat = 0; coat < 2 && chosen != null; coat++) {
      mesh.onTop(coat).colour(coat == 0 ? Beams.RIM : CHOSEN);
      outline(chosen, coat == 0 ? 2.6f : 1.4f, mesh);
    }
    drawnState = now;
    drawnVersion = mesh.version();
  }

  /** Takes the guides out of a scene. */
  public static void erase(FlatScene scene) {
    scene.guides.clear();
  }

  /** Below zero for what is not outlined. */
  private int colourOf(LiveItem live) {
    Item item = live.item();
    if (item instanceof Assembly
        || item instanceof Animation
        || (live.shared() && !live.visible())) {
      return -1;
    }
    if (!(item instanceof Solid)) {
      return unseen ? SPOT : -1;
    }
    if (!live.visible()) {
      return unseen ? HIDDEN : -1;
    }
    return unseen && isInvisible(item) ? TRIGGER : volumes ? VOLUME : -1;
  }

  private static boolean isInvisible(Item item) {
    return item instanceof Solid solid && !solid.isDrawn();
  }

  private static void outline(LiveItem live, float width, FlatMesh mesh) {
    Item item = live.item();
    if (item instanceof Solid solid) {
      for (Face face : live.faces()) {
        outline(face, isInvisible(solid), width, mesh);
      }
      return;
    }
    Point middle = live.position();
    if (item instanceof Entrance) {
      middle = middle.plus(new Point(Point.CELL / 2, 0, Point.CELL / 2));
    }
    mesh.normal(0, 1, 0);
    mesh.frame(middle.minus(new Point(Point.CELL / 2, 0, Point.CELL / 2)), CELL, width);
    int yaw = yawOf(item);
    if (yaw >= 0) {
      Point ahead =
          new Point(
              (int) (2 * Point.CELL * Angle.sin(yaw)), 0, (int) (2 * Point.CELL * Angle.cos(yaw)));
      mesh.line(middle, middle.plus(ahead), width);
    }
  }

  /** An invisible face is struck through as well, since it has nothing inside its outline. */
  private static void outline(Face face, boolean struck, float width, FlatMesh mesh) {
    double[] normal = face.normal();
    mesh.normal(normal[0], normal[1], normal[2]);
    List<Point> corners = face.corners();
    for (int i = 0; i < corners.size(); i++) {
      Point next = corners.get((i + 1) % corners.size());
      mesh.line(corners.get(i), next, width);
    }
    if (struck && corners.size() > 3) {
      mesh.line(corners.get(0), corners.get(2), width);
    }
  }

  private static int yawOf(Item item) {
    if (item instanceof Entrance entrance) {
      return Math.floorMod(entrance.yaw(), 360);
    }
    if (item instanceof Marker marker) {
      return Math.floorMod(marker.yaw(), 360);
    }
    return item instanceof Prop prop ? Math.floorMod(prop.yaw(), 360) : -1;
  }
}
