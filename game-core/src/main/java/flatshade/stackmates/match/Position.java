package flatshade.stackmates.match;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.stackmates.arena.Place;

/** Whatever is somewhere in a match, in cells. Only the rules can move it. */
public abstract sealed class Position permits Entity, Pad, Site, Event, Aim, Prompt {
  double x;
  double y;
  double z;

  Position() {}

  public final double x() {
    return x;
  }

  public final double y() {
    return y;
  }

  public final double z() {
    return z;
  }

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

  final void moveTo(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
  }
}
