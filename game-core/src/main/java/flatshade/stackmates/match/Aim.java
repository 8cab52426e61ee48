package flatshade.stackmates.match;

import flatshade.stackmates.pad.Slots;
import org.jspecify.annotations.Nullable;

/** Where a shot or a throw would go. It is overwritten by the next query of its kind. */
public final class Aim {
  double x;
  double y;
  double z;
  @Nullable Actor target;
  @Nullable Pad pad;
  int slot = Slots.NONE;

  Aim() {}

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }

  /** The enemy that the aim has settled on. */
  public @Nullable Actor target() {
    return target;
  }

  /** The pad that would catch a thrown crate. */
  public @Nullable Pad pad() {
    return pad;
  }

  /** The slot that would, or {@link Slots#NONE}. */
  public int slot() {
    return slot;
  }

  Aim set(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
    target = null;
    pad = null;
    slot = Slots.NONE;
    return this;
  }
}
