package flatshade.stackmates.match;

import flatshade.engine.BadInput;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.state.Entity;
import org.jspecify.annotations.Nullable;

/**
 * A read-only view of something in a match, which always shows it as it is now. Positions are the
 * middle of its feet, in cells east, up and north. A bot's view throws {@link BadInput} if it is
 * read while out of sight.
 */
public abstract class EntityView {
  final Views views;
  private Entity latest;

  EntityView(Views views, Entity entity) {
    this.views = views;
    latest = entity;
  }

  /** A restore may have given the id another object. */
  private Entity resolve() {
    Entity found = latest.gone ? views.match.find(latest.id) : null;
    latest = found != null && found.getClass() == latest.getClass() ? found : latest;
    return latest;
  }

  final Entity now() {
    if (!views.sees(resolve())) {
      throw Views.outOfSight(this);
    }
    return latest;
  }

  /** Its name in events. It is never reused in a match. */
  public final int id() {
    return latest.id;
  }

  public final boolean inSight() {
    return views.sees(resolve());
  }

  /** Whether it has left the match for good. A bot knows only while it can see the place. */
  public final boolean gone() {
    return resolve().gone && inSight();
  }

  public final double x() {
    return now().x;
  }

  public final double y() {
    return now().y;
  }

  public final double z() {
    return now().z;
  }

  /** Degrees clockwise from north. */
  public final double yaw() {
    return now().yaw;
  }

  /** Cells a second eastwards. */
  public final double vx() {
    return now().vx;
  }

  /** Cells a second upwards. */
  public final double vy() {
    return now().vy;
  }

  /** Cells a second northwards. */
  public final double vz() {
    return now().vz;
  }

  /** Across the ground, in cells a second. */
  public final double speed() {
    return now().speed();
  }

  public final boolean grounded() {
    return now().grounded;
  }

  /** Across the ground, ignoring height. */
  public final double distanceTo(double x, double z) {
    return now().distanceTo(x, z);
  }

  public final double distanceTo(EntityView other) {
    return distanceTo(other.x(), other.z());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof EntityView view && view.views.match == views.match && view.id() == id();
  }

  @Override
  public final int hashCode() {
    return id();
  }

  @Override
  public final String toString() {
    return Ids.of(latest.getClass().getSimpleName()) + " " + id();
  }
}
