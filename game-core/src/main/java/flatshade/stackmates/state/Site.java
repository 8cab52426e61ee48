package flatshade.stackmates.state;

import flatshade.stackmates.arena.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round place that means something: a drop zone, a post, a pen, or a mission's spot. */
public final class Site extends Position {
  /** What it is for. */
  public enum Kind {
    DROP,
    POST,
    PEN,
    SPOT;

    static final List<Kind> ALL = List.of(values());
  }

  public Kind kind;
  public Place place;

  /** Whose home zone or pen it is, or who holds the post. The rich drop zones have none. */
  public @Nullable Team owner;

  /** Who is taking the post. */
  public @Nullable Team claimant;

  /** How far the claimant has got, from 0 to 1. */
  public double progress;

  public Site(Kind kind, Place place, @Nullable Team owner) {
    this.kind = kind;
    this.place = place;
    moveTo(place.x(), place.y(), place.z());
    this.owner = owner;
  }

  public void carryTo(double newX, double newY, double newZ) {
    moveTo(newX, newY, newZ);
    place = new Place(x, y, z, place.yaw(), place.radius());
  }

  public double radius() {
    return place.radius();
  }

  public boolean contains(Entity entity) {
    return distanceTo(entity) <= radius() && Math.abs(entity.y - y) < Place.HEADROOM;
  }

  void sync(MatchLedger ledger) {
    x = ledger.exact("x", x);
    y = ledger.exact("y", y);
    z = ledger.exact("z", z);
    place =
        new Place(
            x, y, z, ledger.exact("yaw", place.yaw()), ledger.exact("radius", place.radius()));
    kind = ledger.choice("kind", kind, Kind.ALL);
    owner = ledger.optionalTeam("owner", owner);
    claimant = ledger.optionalTeam("claimant", claimant);
    progress = ledger.exact("progress", progress);
  }
}
