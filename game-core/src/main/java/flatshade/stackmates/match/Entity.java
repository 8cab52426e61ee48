package flatshade.stackmates.match;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.StateHash;
import org.jspecify.annotations.Nullable;

/**
 * Anything that has a place in a match. Positions are the middle of its feet, in cells; velocities
 * are in cells a second; yaw is in degrees, 0 facing north and 90 east.
 */
public abstract sealed class Entity extends Position permits Actor, Load, Pickup, Shot {
  /** The tick of something that has not happened. */
  public static final int NEVER = -1_000_000;

  int id;
  int bornTick;
  double yaw;
  double previousX;
  double previousY;
  double previousZ;
  double previousYaw;
  double vx;
  double vy;
  double vz;
  double radius;
  double height;
  boolean grounded;
  boolean gone;

  /** Its square of the {@link Grid}, and its neighbours in that square's list. */
  int square = Grid.OUTSIDE;

  @Nullable Entity nextInSquare;
  @Nullable Entity previousInSquare;

  Entity(double radius, double height) {
    this.radius = radius;
    this.height = height;
  }

  /** Never reused in a match. */
  public int id() {
    return id;
  }

  public int bornTick() {
    return bornTick;
  }

  public double yaw() {
    return yaw;
  }

  /** Where it was a tick ago, for drawing between ticks. A teleport resets this too. */
  public double previousX() {
    return previousX;
  }

  public double previousY() {
    return previousY;
  }

  public double previousZ() {
    return previousZ;
  }

  public double previousYaw() {
    return previousYaw;
  }

  public double vx() {
    return vx;
  }

  public double vy() {
    return vy;
  }

  public double vz() {
    return vz;
  }

  public double radius() {
    return radius;
  }

  public double height() {
    return height;
  }

  public boolean grounded() {
    return grounded;
  }

  /** Whether it has left the match for good. */
  public boolean gone() {
    return gone;
  }

  /** Across the ground, in cells a second. */
  public double speed() {
    return Numbers.length(vx, vz);
  }

  double middleY() {
    return y + height / 2;
  }

  boolean overlapsInHeight(Entity other) {
    return y < other.y + other.height && other.y < y + height;
  }

  /** Moves at once, leaving no trail to draw. */
  void placeAt(double newX, double newY, double newZ) {
    moveTo(newX, newY, newZ);
    remember();
  }

  void setVelocity(double newVx, double newVy, double newVz) {
    vx = newVx;
    vy = newVy;
    vz = newVz;
    grounded = false;
  }

  void remember() {
    previousX = x;
    previousY = y;
    previousZ = z;
    previousYaw = yaw;
  }

  void addTo(StateHash hash) {
    hash.add(id).add(x).add(y).add(z).add(yaw).add(vx).add(vy).add(vz).add(grounded);
  }
}
