package flatshade.stackmates.ai.paths;

import flatshade.engine.math.Numbers;
import flatshade.engine.state.Ledger;

/**
 * How to set off a solid's script: where to stand, and the point to walk into or shoot at.
 *
 * @param item the solid's index among those present in the world
 * @param repeated whether it counts, and so takes one shot or touch after another
 */
public record Switch(
    int item,
    boolean shot,
    boolean repeated,
    double x,
    double y,
    double z,
    double aimX,
    double aimZ) {
  /** For a ledger to fill in. */
  public static final Switch BLANK = new Switch(0, false, false, 0, 0, 0, 0, 0);

  Switch repeated(boolean counts) {
    return new Switch(item, shot, counts, x, y, z, aimX, aimZ);
  }

  /** The same, aimed so many cells short. */
  public Switch aimedShort(double by) {
    double share = 1 - by / Math.max(by, Numbers.length(aimX - x, aimZ - z));
    return new Switch(
        item, shot, repeated, x, y, z, Numbers.lerp(x, aimX, share), Numbers.lerp(z, aimZ, share));
  }

  /** Lists it, in a world with so many items present. */
  public Switch synced(Ledger ledger, int items) {
    return new Switch(
        ledger.entry("item", item, 0, items - 1),
        ledger.flag("shot", shot),
        ledger.flag("repeated", repeated),
        ledger.exact("x", x),
        ledger.exact("y", y),
        ledger.exact("z", z),
        ledger.exact("aim-x", aimX),
        ledger.exact("aim-z", aimZ));
  }
}
