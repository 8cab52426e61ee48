package flatshade.engine.world;

import flatshade.engine.script.Memory;
import flatshade.engine.script.Script;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;

/** An item in a game in progress: shown, hidden or destroyed, and perhaps moved. */
public final class LiveItem implements Memory.Target, Stateful {
  private final WorldState owner;
  private final Item item;
  private final boolean shared;
  private boolean visible;
  private boolean destroyed;
  private Point offset = Point.ZERO;

  LiveItem(WorldState owner, Item item, boolean shared) {
    this.owner = owner;
    this.item = item;
    this.shared = shared;
    this.visible = item.visible();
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
              ledger.number("x", offset.x()),
              ledger.number("y", offset.y()),
              ledger.number("z", offset.z()));
      if (!moved.equals(offset)) {
        moveTo(item.position().plus(moved));
      }
    }
  }

  public Point position() {
    return shared ? item.position().plus(offset) : item.position();
  }

  /** How far it is from where its world put it. */
  public Point offset() {
    return offset;
  }

  /** Only shared items move: an area's own are indexed and meshed once, where they stand. */
  public void moveTo(Point position) {
    if (!shared) {
      throw new IllegalStateException("Only shared items can be moved");
    }
    offset = position.minus(item.position());
    owner.noteChange();
  }
}
