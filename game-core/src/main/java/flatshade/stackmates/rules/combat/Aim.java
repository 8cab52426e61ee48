package flatshade.stackmates.rules.combat;

import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Position;
import org.jspecify.annotations.Nullable;

/** Where a shot or a throw would go. It is overwritten by the next query of its kind. */
public final class Aim extends Position {

  /** The enemy that the aim has settled on. */
  public @Nullable Actor target;

  /** The pad that would catch a thrown crate. */
  public @Nullable Pad pad;

  /** The slot that would, or {@link Slots#NONE}. */
  public int slot = Slots.NONE;

  public Aim() {}

  public Aim set(double newX, double newY, double newZ) {
    moveTo(newX, newY, newZ);
    target = null;
    pad = null;
    slot = Slots.NONE;
    return this;
  }
}
