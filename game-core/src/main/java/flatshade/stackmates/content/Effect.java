package flatshade.stackmates.content;

import java.util.List;

/**
 * What a hit does to a unit besides hurting it. A gun has an amount of each, which is 0 for none.
 */
public enum Effect {
  /** Knocks it back, at so many cells a second. */
  SHOVE(30),
  /** Sets it alight for so many ticks. */
  BURN(600),
  /** Slows it for so many ticks, which add up until it freezes. */
  CHILL(600),
  /** Drags it towards the attacker, at so many cells a second. */
  PULL(30),
  /** Gives the attacker this percentage of the damage as health. */
  DRAIN(200),
  /** Has this percentage chance of knocking a driver out of a vehicle. */
  EJECT(100),
  /** Ignores this percentage of its armour. */
  CRACK(100),
  /** Holds up its gun for so many ticks, and a vehicle's or a stack's for twice as many. */
  JAM(120),
  /** Gives a hurt friend who is in the way this percentage of the damage as health. */
  MEND(400);

  public static final List<Effect> ALL = List.of(values());

  final int most;

  Effect(int most) {
    this.most = most;
  }
}
