package flatshade.engine.world;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Memory;
import flatshade.engine.script.Script;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;
import java.util.ArrayList;
import java.util.List;

/** An item in a game in progress: shown, hidden or destroyed, and perhaps moved. */
public final class LiveItem implements Memory.Target, Stateful {
  private final WorldState owner;
  private final Item item;
  private final boolean shared;
  private boolean visible;
  private boolean destroyed;
  private Point displacement = Point.ZERO;

  /** Those that move it; or, if it is an animation, itself. */
  @Cache private List<LiveAnimation> animations = List.of();

  @Cache private Stance stance = Stance.AS_WRITTEN;
  @Cache private boolean turned;
  @Cache private Point offset = Point.ZERO;
  @Cache private Point position;
  @Cache private Point size;

  LiveItem(WorldState owner, Item item, boolean shared) {
    this.owner = owner;
    this.item = item;
    this.shared = shared;
    this.visible = item.visible();
    position = item.position();
    size = item.size();
  }

  public Item item() {
    return item;
  }

  public int id() {
    return item.id();
  }

  /** Whether it belongs to {@link Area#SHARED}, and so is present in every area. */
  public boolean shared() {
    return shared;
  }

  @Override
  public Script script() {
    return item.script();
  }

  @Override
  public boolean visible() {
    return visible;
  }

  public boolean destroyed() {
    return destroyed;
  }

  @Override
  public void setVisible(boolean shown) {
    if (!destroyed) {
      restore(shown, false);
    }
  }

  @Override
  public void destroy() {
    restore(false, true);
  }

  /** Sets both flags outright, as loading a save does. */
  public void restore(boolean shown, boolean gone) {
    if (shown != visible || gone != destroyed) {
      visible = shown;
      destroyed = gone;
      owner.noteChange();
    }
  }

  @Override
  public void sync(Ledger ledger) {
    int flags = ledger.entry("flags", (visible ? 1 : 0) | (destroyed ? 2 : 0), 0, 3);
    restore((flags & 1) != 0, (flags & 2) != 0);
    if (shared) {
      Point moved =
          new Point(
              ledger.number("x", displacement.x()),
              ledger.number("y", displacement.y()),
              ledger.number("z", displacement.z()));
      if (!moved.equals(displacement)) {
        moveTo(item.position().plus(moved));
      }
    }
  }

  /** Whether it can ever be anywhere but where it was written. */
  public boolean mobile() {
    return shared || !animations.isEmpty();
  }

  /** Whether an animation has it in the middle of a move, or about to begin one. */
  public boolean underWay() {
    for (int i = 0; i < animations.size(); i++) {
      if (animations.get(i).underWay()) {
        return true;
      }
    }
    return false;
  }

  /** Where animations and the rules have put it. It is a new object whenever that changes. */
  public Stance stance() {
    return stance;
  }

  public boolean turned() {
    return turned;
  }

  /** The lowest corner of the upright box around it, as it now stands. */
  public Point position() {
    return position;
  }

  /** The size of that box. */
  public Point size() {
    return size;
  }

  /** How far it is from where its world put it, which is all its stance unless it is turned. */
  public Point offset() {
    return offset;
  }

  /** From a coordinate to the nearer side of its box, in cells; 0 if it is within it. */
  public double gap(int axis, double cells) {
    double low = Point.inCells(position.on(axis));
    return Numbers.clamp(cells, low, low + Point.inCells(size.on(axis))) - cells;
  }

  /** From a point to the nearest part of its box, in cells. */
  public double distanceFrom(double x, double y, double z) {
    return Numbers.length(gap(0, x), gap(1, y), gap(2, z));
  }

  /** Whether it is a solid with no inside. */
  public boolean flat() {
    return item instanceof Solid solid && solid.shape().flat();
  }

  /** Where one of its written points is now. */
  public Point place(Point point) {
    return turned ? stance.place(point) : point.plus(offset);
  }

  /** A solid's faces, where they are now. */
  public List<Face> faces() {
    List<Face> faces = new ArrayList<>();
    for (Face face : item instanceof Solid solid ? solid.faces() : List.<Face>of()) {
      List<Point> corners = new ArrayList<>();
      for (Point corner : face.corners()) {
        corners.add(place(corner));
      }
      faces.add(new Face(corners, face.slot(), face.material()));
    }
    return faces;
  }

  /** The rules move only shared items: an area's own are indexed once, unless they are animated. */
  public void moveTo(Point place) {
    if (!shared) {
      throw new IllegalStateException("Only shared items can be moved");
    }
    displacement = place.minus(item.position());
    follow();
  }

  @Override
  public void animate() {
    for (LiveAnimation animation : animations) {
      animation.start();
    }
  }

  void join(LiveAnimation animation) {
    animations = new ArrayList<>(animations);
    animations.add(animation);
  }

  /** Takes up the stances of its animations, in the order in which they were written. */
  void follow() {
    Stance moved = Stance.AS_WRITTEN;
    for (int i = 0; i < animations.size(); i++) {
      moved = moved.then(animations.get(i).stance());
    }
    stance = moved.shifted(displacement);
    turned = stance.turned();
    size = item.size();
    position = stance.place(item.position());
    if (turned) {
      encloseTurned();
    }
    offset = position.minus(item.position());
    owner.noteMove();
  }

  private void encloseTurned() {
    Point high = position;
    for (int i = 1; i < 8; i++) {
      Point corner = stance.place(item.position().plus(size.corner(i)));
      for (int axis = 0; axis < 3; axis++) {
        position = position.with(axis, Math.min(position.on(axis), corner.on(axis)));
        high = high.with(axis, Math.max(high.on(axis), corner.on(axis)));
      }
    }
    size = high.minus(position);
  }
}
