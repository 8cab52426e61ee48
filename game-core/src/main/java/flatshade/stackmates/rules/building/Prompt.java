package flatshade.stackmates.rules.building;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Position;
import org.jspecify.annotations.Nullable;

/**
 * What a button would do for a unit now. Its position is the foot of the target or the slot. It is
 * overwritten by the next query of its kind.
 */
public final class Prompt extends Position {
  /** What would be done. */
  public enum Verb {
    NONE,
    /** A loose load, or a crate on a friendly pad. */
    LIFT,
    /** A crate on a rival's pad. */
    STEAL,
    /** Another crate, onto the tower that is carried. */
    PILE_ON,
    PUT_DOWN,
    STACK,
    /** Set a tower down as a stack in the field, or add a crate to the stack that is the target. */
    BUILD,
    /** Spend the carried crate on a base. */
    REPAIR,
    /** Take a weapon in place of the one held. */
    SWAP,
    BOARD,
    /** Take a vehicle's second seat. */
    RIDE,
    LEAVE,
    /** Kick a build; {@link Workshop#offer} says what comes out, or why nothing would. */
    OPEN,
    /** Kick a loose crate, for health or ammunition. */
    BREAK,
    /** Kick a friendly stack, so that it slides. */
    SHUNT,
    /** Kick an enemy, a barrel, a locker or wildlife. */
    HIT;

    public Message title() {
      return this == NONE ? Message.NONE : Message.of("stackmates.names.verb." + Ids.of(this));
    }
  }

  public Verb verb = Verb.NONE;
  public @Nullable Entity target;
  public @Nullable Pad pad;

  /** What would be opened, or what a stacked crate would become part of. */
  public @Nullable Build build;

  /** What would be built in the field. */
  public @Nullable StackKind stack;

  /** The slot that a crate snaps to or comes from, or {@link Slots#NONE}. */
  public int slot = Slots.NONE;

  /** How poor a match this is for where the unit faces or points; the lowest wins. */
  public double cost;

  Prompt() {}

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
    stack = null;
    slot = Slots.NONE;
  }
}
