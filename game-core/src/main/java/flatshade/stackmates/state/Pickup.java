package flatshade.stackmates.state;

import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.Weapon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A weapon, health or ammunition, lying where a unit can walk over it. */
public final class Pickup extends Entity {
  /** What it is. */
  public enum Kind {
    WEAPON,
    HEALTH,
    AMMO;

    static final List<Kind> ALL = List.of(values());
  }

  public Kind kind;
  public @Nullable Weapon weapon;
  public boolean isSuper;
  public Mix mix = Mix.PLAIN;
  public int ammo;

  /** Until it vanishes. */
  public int ticksLeft;

  /** Whoever kicked it out, and so wants it in place of what they hold. */
  public @Nullable Unit meantFor;

  /** Whoever put it down, and so does not want it back by accident. */
  public @Nullable Unit droppedBy;

  public Pickup(Kind kind, @Nullable Weapon weapon, boolean isSuper) {
    super(0.3, 0.6);
    this.kind = kind;
    this.weapon = weapon;
    this.isSuper = isSuper;
    this.ammo = weapon == null ? 0 : weapon.gun(isSuper).ammo();
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    kind = ledger.choice("kind", kind, Kind.ALL);
    weapon = ledger.weapon(weapon);
    isSuper = ledger.flag("is-super", isSuper);
    mix = ledger.mix(mix);
    ammo = ledger.number("ammo", ammo);
    ticksLeft = ledger.number("ticks-left", ticksLeft);
    meantFor = ledger.entity("meant-for", meantFor);
    droppedBy = ledger.entity("dropped-by", droppedBy);
  }
}
