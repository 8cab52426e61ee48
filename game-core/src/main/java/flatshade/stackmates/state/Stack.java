package flatshade.stackmates.state;

import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.pad.Slots;
import org.jspecify.annotations.Nullable;

/** Crates stacked in the field. Its slots are a pad's, turned to face the way that it does. */
public final class Stack extends Actor {
  public StackKind kind;

  /** The filled slots, as {@link Slots}. */
  public int slots;

  public boolean isSuper;

  /** Ticks until it can fire again. */
  public int reload;

  public double aimYaw;
  public int firedTick = NEVER;

  /** Who has kicked it, while it is still sliding. */
  public @Nullable Unit shunter;

  public Stack(Team team, StackKind kind) {
    super(team, kind.health(), 1, 1);
    this.kind = kind;
  }

  public @Nullable Gun gun() {
    return isSuper ? kind.boosted() : kind.gun();
  }

  @Override
  public void forgetOthers() {
    super.forgetOthers();
    shunter = null;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    kind = ledger.choice("stack-kind", kind, ledger.match.content.stacks);
    slots = ledger.entry("slots", slots, 0, Slots.FULL);
    isSuper = ledger.flag("is-super", isSuper);
    reload = ledger.number("reload", reload);
    aimYaw = ledger.exact("aim-yaw", aimYaw);
    firedTick = ledger.number("fired-tick", firedTick);
    shunter = ledger.entity("shunter", shunter);
  }
}
