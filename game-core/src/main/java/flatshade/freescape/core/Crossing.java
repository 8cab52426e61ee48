package flatshade.freescape.core;

import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import org.jspecify.annotations.Nullable;

/**
 * A way from one place to another that the player has taken.
 *
 * @param way the direction in which they left; null if they were carried off, as by a teleporter
 */
public record Crossing(Side from, @Nullable Direction way, Side to) {
  static final Crossing BLANK = new Crossing(Side.BLANK, null, Side.BLANK);

  /**
   * One end of a crossing, or a door that has been seen.
   *
   * @param variant which of the places that the area serves as; see {@link Doorways#variant}
   * @param height of the player's feet, or the door's sill, in cells
   * @param door the door's id, or -1 if there is none
   */
  public record Side(int area, int variant, int height, int door) {
    static final Side BLANK = new Side(Area.SHARED, 0, 0, -1);

    public boolean isSameDoor(Side other) {
      return area == other.area && variant == other.variant && door == other.door;
    }

    Side sync(Ledger ledger, String name) {
      return new Side(
          ledger.count(name + ".area", area),
          ledger.count(name + ".variant", variant),
          ledger.entry(name + ".height", height, -1 << 20, 1 << 20),
          ledger.number(name + ".door", door));
    }
  }

  Crossing sync(Ledger ledger, String name) {
    return new Crossing(
        from.sync(ledger, name + ".from"),
        ledger.optional(name + ".way", way, Direction.ALL),
        to.sync(ledger, name + ".to"));
  }
}
