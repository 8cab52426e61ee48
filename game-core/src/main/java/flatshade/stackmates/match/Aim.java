package flatshade.stackmates.match;

import flatshade.stackmates.pad.Slots;
import org.jspecify.annotations.Nullable;

/** Where a shot or a throw would go. It is overwritten by the next query of its kind. */
public final class Aim extends Position {
  @Nullable Actor target;
  @Nullable Pad pad;
  int slot = Slots.NONE;

  Aim() {}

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
    moveTo(newX, newY, newZ);
    target = null;
    pad = null;
    slot = Slots.NONE;
    return this;
  }
}
