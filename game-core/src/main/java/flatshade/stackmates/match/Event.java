package flatshade.stackmates.match;

import flatshade.stackmates.pad.Build;
import flatshade.stackmates.tables.Gun;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in the latest tick, for effects, sounds and alerts. Events are recycled,
 * so do not keep one past the tick.
 */
public final class Event extends Position {
  /** What happened to the subject. "By" names {@link #other}. */
  public enum Kind {
    JUMPED,
    /** A unit or vehicle; the amount is its speed of fall. */
    LANDED,
    /** It fell off the arena. */
    SPLASHED,
    /** From the event's position to {@link #toX}. */
    TELEPORTED,
    /** A crate's parachute has opened. */
    CRATE_DROPPED,
    /** A crate or token has hit the ground. */
    LOAD_LANDED,
    /** A load, by a unit or vehicle. */
    LIFTED,
    PUT_DOWN,
    THROWN,
    /** A crate, by a unit. The amount is the slot, and the team is the pad's. */
    STACKED,
    /** A new {@link #build} of two or more crates has formed. The team is the pad's. */
    MERGED,
    /** A {@link #build}, by a unit. The subject is what came out, and the team is the pad's. */
    OPENED,
    /** A unit could not do something; {@link #text} says why. */
    REFUSED,
    /** A unit changed its team's pick, or the column for its crate. */
    PICKED,
    /** The event's team lost a crate, build, gun or vehicle to the subject. */
    ROBBED,
    /** A unit swung its boot, at the other if there is one. */
    KICKED,
    CRATE_BROKEN,
    /** A unit has arrived. */
    SPAWNED,
    UPGRADED,
    /** A pickup, by a unit. */
    TAKEN,
    /** A unit let go of its weapon. */
    DISARMED,
    /** A unit fired a {@link #gun}, from the muzzle towards {@link #toX}. */
    FIRED,
    /** A unit pulled the trigger of an empty gun. */
    CLICKED,
    /** A beam, or one jump of a chain, from the event's position to {@link #toX}. */
    ZAPPED,
    /** A shot from a {@link #gun} hit a wall or someone. */
    IMPACT,
    /** The amount is the radius. */
    EXPLODED,
    /** An actor lost the amount, perhaps to a unit. */
    HURT,
    /** An actor gained the amount, perhaps from a medic. */
    HEALED,
    FROZEN,
    /** A unit was knocked out, perhaps by another. */
    DIED,
    /** A vehicle, by a unit. */
    BOARDED,
    LEFT,
    /** A unit, by a vehicle. */
    RUN_OVER,
    /** A vehicle or a structure, perhaps by a unit. */
    WRECKED,
    /** A base gained the amount from a crate. */
    REPAIRED,
    /** A wrecked base works again. */
    RESTORED,
    /** The seat whose index is the amount now has the subject. */
    SWITCHED,
    /** A unit has a new order. */
    ORDERED,
    TEAM_OUT,
    /** Bases have begun to crumble. */
    OVERTIME,
    /** The event's team gained the amount. */
    SCORED,
    /** The event's team took a post. */
    CAPTURED,
    /** {@link #text} for everyone, from a script or the mode. */
    MESSAGE,
    /** A script's SOUND; the amount is its number. */
    SOUND,
    /** A script showed or hid something. */
    ARENA_CHANGED,
    ENDED
  }

  Kind kind = Kind.ENDED;
  double toX;
  double toY;
  double toZ;
  double amount;
  @Nullable Entity subject;
  @Nullable Entity other;
  @Nullable Team team;
  @Nullable Gun gun;
  @Nullable Build build;
  String text = "";

  Event() {}

  public Kind kind() {
    return kind;
  }

  public double toX() {
    return toX;
  }

  public double toY() {
    return toY;
  }

  public double toZ() {
    return toZ;
  }

  public double amount() {
    return amount;
  }

  public @Nullable Entity subject() {
    return subject;
  }

  public @Nullable Entity other() {
    return other;
  }

  /** The subject's team, unless the kind says otherwise. */
  public @Nullable Team team() {
    return team;
  }

  public @Nullable Gun gun() {
    return gun;
  }

  public @Nullable Build build() {
    return build;
  }

  public String text() {
    return text;
  }

  Event reset(Kind newKind) {
    kind = newKind;
    subject = null;
    other = null;
    team = null;
    gun = null;
    build = null;
    text = "";
    amount = 0;
    return at(0, 0, 0);
  }

  Event at(Position where) {
    return at(where.x, where.y, where.z);
  }

  Event at(double newX, double newY, double newZ) {
    moveTo(newX, newY, newZ);
    return to(newX, newY, newZ);
  }

  Event to(double newX, double newY, double newZ) {
    toX = newX;
    toY = newY;
    toZ = newZ;
    return this;
  }

  Event by(@Nullable Entity entity) {
    other = entity;
    return this;
  }

  Event of(@Nullable Team newTeam) {
    team = newTeam;
    return this;
  }

  Event sized(double newAmount) {
    amount = newAmount;
    return this;
  }

  Event with(@Nullable Gun newGun) {
    gun = newGun;
    return this;
  }

  Event making(Build newBuild) {
    build = newBuild;
    return this;
  }

  Event saying(String newText) {
    text = newText;
    return this;
  }
}
