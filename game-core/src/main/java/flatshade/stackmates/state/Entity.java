package flatshade.stackmates.state;

import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import org.jspecify.annotations.Nullable;

/**
 * Anything that has a place in a match. Positions are the middle of its feet, in cells; velocities
 * are in cells a second; yaw is in degrees, 0 facing north and 90 east.
 */
public abstract sealed class Entity extends Position permits Actor, Load, Pickup, Shot, Fixture {
  /** The tick of something that has not happened. */
  public static final int NEVER = -1_000_000;

  /** Never reused in a match. */
  public int id;

  public int bornTick;
  public double yaw;

  /** Where it was a tick ago, for drawing between ticks. A teleport resets this too. */
  @Cache public double previousX;

  @Cache public double previousY;
  @Cache public double previousZ;
  @Cache public double previousYaw;
  public double vx;
  public double vy;
  public double vz;
  public double radius;
  public double height;
  public boolean grounded;

  /** Whether it has left the match for good. */
  public boolean gone;

  /** Whether it is among the things that meet each other: not held, driving, stacked or falling. */
  public boolean filed;

  // Its square of the grid, and its neighbours in that square's list
  @Cache int square = Grid.OUTSIDE;
  @Cache @Nullable Entity nextInSquare;
  @Cache @Nullable Entity previousInSquare;

  Entity(double radius, double height) {
    this.radius = radius;
    this.height = height;
  }

  /** Across the ground, in cells a second. */
  public double speed() {
    return Numbers.length(vx, vz);
  }

  /** Whether water is ground to it. */
  public boolean floats() {
    return false;
  }

  public double middleY() {
    return y + height / 2;
  }

  public boolean overlapsInHeight(Entity other) {
    return y < other.y + other.height && other.y < y + height;
  }

  /** Moves at once, leaving no trail to draw. */
  public void placeAt(double newX, double newY, double newZ) {
    moveTo(newX, newY, newZ);
    remember();
  }

  public void setVelocity(double newVx, double newVy, double newVz) {
    vx = newVx;
    vy = newVy;
    vz = newVz;
    grounded = false;
  }

  public void remember() {
    previousX = x;
    previousY = y;
    previousZ = z;
    previousYaw = yaw;
  }

  /** Drops its references to others, so that those who still name it keep no chain of the dead. */
  public void forgetOthers() {}

  void sync(MatchLedger ledger) {
    bornTick = ledger.number("born-tick", bornTick);
    x = ledger.exact("x", x);
    y = ledger.exact("y", y);
    z = ledger.exact("z", z);
    yaw = ledger.exact("yaw", yaw);
    vx = ledger.exact("vx", vx);
    vy = ledger.exact("vy", vy);
    vz = ledger.exact("vz", vz);
    radius = ledger.exact("radius", radius);
    height = ledger.exact("height", height);
    grounded = ledger.flag("grounded", grounded);
    gone = ledger.flag("gone", gone);
    filed = ledger.flag("filed", filed);
  }
}
