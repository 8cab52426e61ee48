package flatshade.stackmates.match;

import flatshade.stackmates.arena.Place;
import org.jspecify.annotations.Nullable;

/** A round place that means something: a drop zone, a post, a pen, or a mission's spot. */
public final class Site extends Position {
  /** What it is for. */
  public enum Kind {
    DROP,
    POST,
    PEN,
    SPOT
  }

  private final Kind kind;
  private final Place place;
  @Nullable Team owner;
  @Nullable Team claimant;
  double progress;

  Site(Kind kind, Place place, @Nullable Team owner) {
    this.kind = kind;
    this.place = place;
    moveTo(place.x(), place.y(), place.z());
    this.owner = owner;
  }

  public Kind kind() {
    return kind;
  }

  public Place place() {
    return place;
  }

  public double radius() {
    return place.radius();
  }

  /** Whose home zone or pen it is, or who holds the post. The rich drop zones have none. */
  public @Nullable Team owner() {
    return owner;
  }

  /** Who is taking the post. */
  public @Nullable Team claimant() {
    return claimant;
  }

  /** How far the claimant has got, from 0 to 1. */
  public double progress() {
    return progress;
  }

  public boolean contains(Entity entity) {
    return distanceTo(entity) <= radius() && Math.abs(entity.y - y) < Place.HEADROOM;
  }
}
