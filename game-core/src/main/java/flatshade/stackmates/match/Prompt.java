package flatshade.stackmates.match;

import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import org.jspecify.annotations.Nullable;

/**
 * What a button would do for a unit now. Its position is the foot of the target or the slot. It is
 * overwritten by the next query of its kind.
 */
public final class Prompt extends Position {
  /** What would be done. */
  public enum Verb {
    NONE(""),
    /** A loose load, or a crate on a friendly pad. */
    LIFT("Lift"),
    /** A crate on a rival's pad. */
    STEAL("Steal"),
    PUT_DOWN("Put down"),
    STACK("Stack"),
    /** Spend the carried crate on a base. */
    REPAIR("Repair"),
    /** Take a weapon in place of the one held. */
    SWAP("Swap"),
    BOARD("Drive"),
    LEAVE("Get out"),
    /** Kick a build; {@link Match#offer} says what comes out, or why nothing would. */
    OPEN("Open"),
    /** Kick a loose crate, for health or ammunition. */
    BREAK("Break"),
    /** Kick an enemy. */
    HIT("Kick");

    private final String title;

    Verb(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  Verb verb = Verb.NONE;
  @Nullable Entity target;
  @Nullable Pad pad;
  @Nullable Build build;
  int slot = Slots.NONE;

  /** How poor a match this is for where the unit faces or points; the lowest wins. */
  double cost;

  Prompt() {}

  public Verb verb() {
    return verb;
  }

  public @Nullable Entity target() {
    return target;
  }

  public @Nullable Pad pad() {
    return pad;
  }

  /** The slot that a crate snaps to or comes from, or {@link Slots#NONE}. */
  public int slot() {
    return slot;
  }

  /** What would be opened, or what a stacked crate would become part of. */
  public @Nullable Build build() {
    return build;
  }

  Prompt clear() {
    set(Verb.NONE, Double.MAX_VALUE, 0, 0, 0);
    return this;
  }

  /** Becomes this prompt, unless it already holds a better one. */
  void consider(Verb newVerb, Entity newTarget, double newCost) {
    if (newCost < cost) {
      set(newVerb, newCost, newTarget.x, newTarget.y, newTarget.z);
      target = newTarget;
    }
  }

  void consider(Verb newVerb, Pad newPad, int newSlot, double newCost) {
    if (newCost < cost) {
      set(newVerb, newCost, newPad.slotX(newSlot), newPad.slotY(newSlot), newPad.slotZ(newSlot));
      pad = newPad;
      slot = newSlot;
      target = newPad.crate(newSlot);
      build = Pad.buildAt(newPad.slots() | 1 << newSlot, newSlot);
    }
  }

  private void set(Verb newVerb, double newCost, double newX, double newY, double newZ) {
    verb = newVerb;
    cost = newCost;
    moveTo(newX, newY, newZ);
    target = null;
    pad = null;
    build = null;
    slot = Slots.NONE;
  }
}
