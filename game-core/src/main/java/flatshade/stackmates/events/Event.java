package flatshade.stackmates.events;

import flatshade.engine.messages.Message;
import flatshade.stackmates.pad.Build;

/**
 * Something that happened. Events are values, so a tick that is played twice gives equal ones. They
 * name an entity by its id, or 0 for none, and a team by its index, or -1 for none.
 */
public sealed interface Event {
  int tick();

  /** An event that happened in one place. */
  sealed interface Local extends Event {
    Spot at();
  }

  // Moving

  /** A unit or a vehicle left the ground. */
  record Jumped(int tick, Spot at, int body) implements Local {}

  /** A unit or a vehicle came down, at so many cells a second. */
  record Landed(int tick, Spot at, int body, double speed) implements Local {}

  /** Something fell off the arena. */
  record Splashed(int tick, Spot at, int entity) implements Local {}

  /** A teleporter sent something, or a guest got to safety. */
  record Teleported(int tick, Spot at, int body, Spot to) implements Local {}

  /** A unit got in. */
  record Boarded(int tick, Spot at, int vehicle, int driver) implements Local {}

  /** A unit got out. */
  record Alighted(int tick, Spot at, int vehicle, int driver) implements Local {}

  /** A vehicle hit a unit. */
  record RunOver(int tick, Spot at, int unit, int vehicle) implements Local {}

  // Crates and tokens

  /** A parachute opened over the spot. */
  record Parachuted(int tick, Spot at, int crate, boolean isSuper) implements Local {}

  /** A tower of crates fell out of a unit's hands. */
  record Spilled(int tick, Spot at, int unit, int crates) implements Local {}

  /** Wildlife took a crate. */
  record Snatched(int tick, Spot at, int fixture, int crate) implements Local {}

  /** A crate or a token hit the ground. */
  record LoadLanded(int tick, Spot at, int load) implements Local {}

  /** A unit or a vehicle took up a load. */
  record Lifted(int tick, Spot at, int load, int by) implements Local {}

  /** A unit set its load on the ground. */
  record PutDown(int tick, Spot at, int load, int by) implements Local {}

  /** A unit threw its load. */
  record Thrown(int tick, Spot at, int load, int by) implements Local {}

  /** A unit kicked a loose crate open. */
  record CrateBroken(int tick, Spot at, int by) implements Local {}

  // Building

  /** A crate went into a slot. */
  record Stacked(int tick, Spot at, int by, int padTeam, int slot, boolean contested)
      implements Local {}

  /** A new build of two or more crates formed. */
  record Merged(int tick, Spot at, int padTeam, Build build) implements Local {}

  /**
   * A build gave a weapon, a class or a vehicle, which the result names, and used up so many
   * crates.
   */
  record Opened(
      int tick, Spot at, int by, int padTeam, Build build, int crates, String result, int product)
      implements Local {}

  /** A build that was left shut turned super. */
  record Ripened(int tick, Spot at, int padTeam, Build build) implements Local {}

  /** Crates, of which so many were from contested zones, went into a stack in the field. */
  record FieldBuilt(int tick, Spot at, int by, int stack, String result, int crates, int contested)
      implements Local {}

  /** A unit kicked a stack, which is now sliding. */
  record Shunted(int tick, Spot at, int stack, int by) implements Local {}

  /** A stack in the field fell to pieces. */
  record StackWrecked(int tick, Spot at, int stack, int team) implements Local {}

  /** A kick did not open a build. */
  record Refused(int tick, Spot at, int unit, Message reason) implements Local {}

  /** A unit changed its team's pick, or the column for its crate. */
  record Picked(int tick, Spot at, int unit) implements Local {}

  /** A team lost a crate, a build, a gun or a vehicle. */
  record Robbed(int tick, Spot at, int thief, int victimTeam, boolean fromPad) implements Local {}

  /** A unit came into the match. */
  record Arrived(int tick, Spot at, int unit) implements Local {}

  /** A trooper became a specialist. */
  record Upgraded(int tick, Spot at, int unit) implements Local {}

  /** A crate mended a team's base. */
  record Repaired(int tick, Spot at, int team, int by, int gain) implements Local {}

  /** A wrecked base works again. */
  record Restored(int tick, Spot at, int team) implements Local {}

  // Fighting

  /** A unit swung its boot. */
  record Kicked(int tick, Spot at, int unit, int target) implements Local {}

  /** A unit took a pickup. The weapon is empty for health and ammunition. */
  record Taken(int tick, Spot at, int by, String weapon) implements Local {}

  /** A unit let go of its weapon. */
  record Disarmed(int tick, Spot at, int unit) implements Local {}

  /** A shot left the muzzle. */
  record Fired(int tick, Spot at, int unit, String gun) implements Local {}

  /** A unit pulled the trigger of an empty gun. */
  record Clicked(int tick, Spot at, int unit) implements Local {}

  /** A beam, or one jump of a chain. */
  record Zapped(int tick, Spot at, Spot to, int team, String gun) implements Local {}

  /** A shot with no blast hit a wall or someone. */
  record Impact(int tick, Spot at, String gun) implements Local {}

  /** A blast. */
  record Exploded(int tick, Spot at, double radius) implements Local {}

  /** A unit, a vehicle or a building lost health. */
  record Hurt(
      int tick, Spot at, int victim, int victimTeam, int attacker, int attackerTeam, int damage)
      implements Local {}

  /** A unit or a vehicle gained health. */
  record Healed(int tick, Spot at, int actor, int gain) implements Local {}

  /** A unit froze. */
  record Frozen(int tick, Spot at, int unit) implements Local {}

  /** A unit is out of the match. */
  record KnockedOut(int tick, Spot at, int unit, int team, int by) implements Local {}

  /** A vehicle is gone. */
  record VehicleWrecked(int tick, Spot at, int vehicle, int team, int by) implements Local {}

  /** A base or a mission's building fell. */
  record BuildingWrecked(int tick, Spot at, int building, int team, int by) implements Local {}

  /** A barrel or a locker broke, or wildlife was scared off. */
  record FixtureBroken(int tick, Spot at, int fixture) implements Local {}

  /** A blow was marked on the ground. */
  record Warned(int tick, Spot at) implements Local {}

  /** A giant was hit in its weakness. */
  record Dazed(int tick, Spot at, int giant) implements Local {}

  /** A hurt base began to wind up, and will rally at a later tick. */
  record RallyWarned(int tick, Spot at, int team, int rallyTick) implements Local {}

  /** A base threw back every enemy within a radius, and sent out a crew. */
  record Rallied(int tick, Spot at, int team, double radius) implements Local {}

  // Seats and scores

  /** A seat has another unit. */
  record Switched(int tick, Spot at, int seat, int unit) implements Local {}

  /** A unit has a new order. */
  record Ordered(int tick, Spot at, int unit, int by) implements Local {}

  /** A team scored. */
  record Scored(int tick, Spot at, int team, int points) implements Local {}

  /** A team took a post. */
  record Captured(int tick, Spot at, int team) implements Local {}

  // Everywhere at once

  /** A team has lost for good. */
  record TeamOut(int tick, int team) implements Event {}

  /** Bases have begun to crumble. */
  record Overtime(int tick) implements Event {}

  /** A script or the mode has something to tell everyone. */
  record Said(int tick, Message text) implements Event {}

  /** A script's SOUND. */
  record Sounded(int tick, int number) implements Event {}

  /** A script showed or hid something. */
  record ArenaChanged(int tick) implements Event {}

  /** The match is over. */
  record Ended(int tick, Message verdict) implements Event {}
}
