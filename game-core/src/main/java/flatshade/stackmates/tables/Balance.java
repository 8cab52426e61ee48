package flatshade.stackmates.tables;

/** The numbers that set a match's pace. Lengths are in cells and times in ticks. */
public final class Balance {
  /** Ticks in a second. */
  public static final int SECOND = 60;

  // Moving
  public static final double GRAVITY = 32;
  public static final double STEP_HEIGHT = 0.55;
  public static final double CARRYING_PACE = 0.82;
  public static final double TOKEN_PACE = 0.75;
  public static final double FIRING_PACE = 0.8;
  public static final double CHILLED_PACE = 0.65;
  public static final double GUEST_PACE = 0.5;
  public static final int FLIGHT_TICKS = 3 * SECOND;
  public static final int FALL_DAMAGE = 15;

  // Reaching, from a unit's centre to the near side of the thing
  public static final double LIFT_REACH = 1.4;
  public static final double KICK_REACH = 1.3;

  /** A carried crate snaps to a pad whose centre is this near. */
  public static final double SNAP_RANGE = 3.1;

  public static final double THROW_RANGE = 7;

  /** A bubble can be picked at from this far from its pad. */
  public static final double PICKING_RANGE = 7;

  // Crates
  public static final int HOME_DROP_TICKS = 4 * SECOND;
  public static final int HOME_CRATES = 3;
  public static final double HOME_SUPER_CHANCE = 0.02;
  public static final int RICH_DROP_TICKS = 7 * SECOND / 2;
  public static final int RICH_CRATES = 6;
  public static final double RICH_SUPER_CHANCE = 0.12;
  public static final int CRATE_HEALTH = 60;
  public static final int BONK_DAMAGE = 20;
  public static final int PICKUP_TICKS = 40 * SECOND;

  // Fighting
  public static final int KICK_TICKS = SECOND / 2;
  public static final int ARRIVAL_SHIELD_TICKS = 2 * SECOND;
  public static final double FRIENDLY_BLAST_SHARE = 0.25;
  public static final int BURN_TICKS = 2 * SECOND;
  public static final int BURN_DAMAGE = 3;
  public static final int CHILL_PER_HIT = 45;
  public static final int CHILL_TO_FREEZE = 150;
  public static final int FROZEN_TICKS = 5 * SECOND / 4;
  public static final int FUSE_TICKS = 100;
  public static final double WRECK_BLAST = 2.8;
  public static final int WRECK_DAMAGE = 45;

  // Talents
  public static final double COMMANDO_RELOAD = 0.7;
  public static final double MEDIC_RANGE = 4.5;
  public static final int MEDIC_HEALING = 5;
  public static final double ARMOURED_BLAST_SHARE = 0.5;
  public static final int CLOAK_TICKS = 2 * SECOND;
  public static final double CLOAK_SEEN_WITHIN = 2.5;

  // Bases
  public static final double BASE_RADIUS = 1.5;
  public static final double BASE_HEIGHT = 3;
  public static final int BASE_HEALTH = 3000;
  public static final int BASE_SIGHT = 11;

  /** Units this near their standing base, and out of the fight, get their health back. */
  public static final double BASE_HEALING_RANGE = 6;

  public static final int BASE_HEALING = 5;
  public static final int REPAIR_PERCENT = 6;
  public static final int TROOPER_REPAIR_PERCENT = 12;

  /** A wrecked base works again once it is repaired this far. */
  public static final int RESTORED_PERCENT = 24;

  public static final int REINFORCEMENT_TICKS = 5 * SECOND;

  private Balance() {}

  /** The super version of a unit or a vehicle has half as much again. */
  static int fullHealth(int usual, boolean isSuper) {
    return isSuper ? usual * 3 / 2 : usual;
  }
}
