package flatshade.stackmates.content;

import flatshade.engine.state.Fixed;
import flatshade.stackmates.pad.Slots;

/**
 * The numbers that set a match's pace. Lengths are in cells, and paces are shares of full speed.
 */
@Fixed
public final class Balance {
  public static final int MOST_RALLY_CREW = 8;
  public static final int MOST_RALLY_VEHICLES = 2;

  // Moving
  public final double gravity;
  public final double carryingPace;
  public final double tokenPace;
  public final double firingPace;
  public final double chilledPace;
  public final double guestPace;
  public final int fallDamage;

  // Crates
  public final int homeDropTicks;
  public final int homeCrates;
  public final double homeSuperChance;
  public final int richDropTicks;
  public final int richCrates;
  public final double richSuperChance;
  public final int crateHealth;
  public final int bonkDamage;
  public final int pickupTicks;

  // Fighting
  public final int kickTicks;
  public final int arrivalShieldTicks;
  public final double friendlyBlastShare;
  public final int burnDamage;
  public final int chillToFreeze;
  public final int frozenTicks;
  public final double wreckBlast;
  public final int wreckDamage;
  public final double medicRange;
  public final double cloakSeenWithin;

  // Bases
  public final int baseHealth;
  public final int baseSight;
  public final double baseHealingRange;
  public final int baseHealing;
  public final int repairPercent;
  public final int restoredPercent;
  public final int reinforcementTicks;

  // Stacking
  public final int mostCarried;
  public final double towerPace;
  public final double ingredientChance;
  public final int ripenTicks;
  public final int mostStacks;
  public final int shuntDamage;

  // Rallies
  public final int rallies;
  public final int rallyWarningTicks;
  public final double rallyRange;
  public final int rallyDamage;
  public final int rallyCrew;
  public final int rallyVehicles;

  Balance(Fields fields) {
    gravity = fields.number("gravity", 10, 80);
    carryingPace = fields.number("carrying-pace", 0.1, 2);
    tokenPace = fields.number("token-pace", 0.1, 2);
    firingPace = fields.number("firing-pace", 0.1, 2);
    chilledPace = fields.number("chilled-pace", 0.1, 2);
    guestPace = fields.number("guest-pace", 0.1, 2);
    fallDamage = fields.whole("fall-damage", 0, Fields.MOST_DAMAGE);
    homeDropTicks = fields.whole("home-drop-ticks", 10, Fields.LONGEST);
    homeCrates = fields.whole("home-crates", 0, 16);
    homeSuperChance = fields.number("home-super-chance", 0, 1);
    richDropTicks = fields.whole("rich-drop-ticks", 10, Fields.LONGEST);
    richCrates = fields.whole("rich-crates", 0, 16);
    richSuperChance = fields.number("rich-super-chance", 0, 1);
    crateHealth = fields.whole("crate-health", 0, Fields.MOST_DAMAGE);
    bonkDamage = fields.whole("bonk-damage", 0, Fields.MOST_DAMAGE);
    pickupTicks = fields.whole("pickup-ticks", 60, 7200);
    kickTicks = fields.whole("kick-ticks", 4, 600);
    arrivalShieldTicks = fields.whole("arrival-shield-ticks", 0, 600);
    friendlyBlastShare = fields.number("friendly-blast-share", 0, 1);
    burnDamage = fields.whole("burn-damage", 0, Fields.MOST_DAMAGE);
    chillToFreeze = fields.whole("chill-to-freeze", 1, Fields.LONGEST);
    frozenTicks = fields.whole("frozen-ticks", 1, 600);
    wreckBlast = fields.number("wreck-blast", 0, 6);
    wreckDamage = fields.whole("wreck-damage", 0, Fields.MOST_DAMAGE);
    medicRange = fields.number("medic-range", 0, 9);
    cloakSeenWithin = fields.number("cloak-seen-within", 0, 9);
    baseHealth = fields.whole("base-health", 1, Fields.MOST_HEALTH);
    baseSight = fields.whole("base-sight", 1, 40);
    baseHealingRange = fields.number("base-healing-range", 0, 20);
    baseHealing = fields.whole("base-healing", 0, Fields.MOST_DAMAGE);
    repairPercent = fields.whole("repair-percent", 0, 100);
    restoredPercent = fields.whole("restored-percent", 1, 100);
    reinforcementTicks = fields.whole("reinforcement-ticks", 1, Fields.LONGEST);
    mostCarried = fields.whole("most-carried", 1, Slots.COUNT);
    towerPace = fields.number("tower-pace", 0.1, 1);
    ingredientChance = fields.number("ingredient-chance", 0, 1);
    ripenTicks = fields.whole("ripen-ticks", 60, Fields.LONGEST);
    mostStacks = fields.whole("most-stacks", 0, 12);
    shuntDamage = fields.whole("shunt-damage", 0, Fields.MOST_DAMAGE);
    rallies = fields.whole("rallies", 0, 5);
    rallyWarningTicks = fields.whole("rally-warning-ticks", 1, 600);
    rallyRange = fields.number("rally-range", 0, 16);
    rallyDamage = fields.whole("rally-damage", 0, Fields.MOST_DAMAGE);
    rallyCrew = fields.whole("rally-crew", 0, MOST_RALLY_CREW);
    rallyVehicles = fields.whole("rally-vehicles", 0, MOST_RALLY_VEHICLES);
  }
}
