package flatshade.stackmates.state;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.events.Spot;

/** Whatever is somewhere in a match, in cells. Only the rules can move it. */
public abstract class Position {
  public double x;
  public double y;
  public double z;

  protected Position() {}

  /** Across the ground, ignoring height. */
  public final double distanceTo(double otherX, double otherZ) {
    return Numbers.length(otherX - x, otherZ - z);
  }

  public final double distanceTo(Position other) {
    return distanceTo(other.x, other.z);
  }

  public final double distanceTo(Place place) {
    return distanceTo(place.x(), place.z());
  }

  /** The heading from here to there, in degrees. */
  public final double headingTo(Position other) {
    return Angle.heading(other.x - x, other.z - z);
  }

  public final void moveTo(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
  }

  public final Spot spot() {
    return new Spot(x, y, z);
  }
}
