package flatshade.stackmates.content;

import java.util.List;

/** What sets a class apart. A class has an amount of each, which is 0 for none. */
public enum Trait {
  /** It carries crates at full speed. */
  HAULS(0),
  /** Each crate that it brings a base gives back this percentage. */
  REPAIRS(100),
  /** It takes this share of the usual time to reload. */
  RELOADS(4),
  /** It fires without slowing down. */
  FIRES_RUNNING(0),
  /** It gives friends nearby this much health, twice a second. */
  HEALS(100),
  /** It can prise crates out of a rival's merged builds. */
  RAIDS(0),
  /** Blasts do it this share of their damage. */
  ARMOUR(4),
  /** Nothing shoves it, and it stops vehicles dead. */
  UNSHAKABLE(0),
  /** Its kicks do buildings and vehicles this share of their damage, in place of half. */
  WRECKS(10),
  /** It is unseen from this many ticks after it last fought. */
  HIDES(3600),
  /** Its kick steals a gun. */
  SNATCHES(0),
  /** It flies for this many ticks while jump is held. */
  FLIES(3600);

  public static final List<Trait> ALL = List.of(values());

  /** The greatest amount; 0 for a trait that is only on or off. */
  private final int most;

  Trait(int most) {
    this.most = most;
  }

  double read(Fields fields) {
    if (most == 0) {
      return fields.flag(Ids.of(this)) ? 1 : 0;
    }
    return fields.number(Ids.of(this), 0, most, 0);
  }
}
