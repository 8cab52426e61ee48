package flatshade.stackmates.present.stage;

import flatshade.engine.scene.Vec3;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;

/**
 * Where to draw something that the rules move once a tick, and that keeps no last place of its own.
 */
public final class Glide {
  private final Vec3 from = new Vec3();
  private final Vec3 to = new Vec3();
  private int tick = Entity.NEVER;

  /** Puts in a vector the point between the last tick's place and this one, which it is given. */
  public Vec3 towards(Vec3 point, Stage stage) {
    int now = stage.match.ticks;
    if (now != tick) {
      // A frame may have spanned several ticks, of which only the last is drawn between.
      boolean follows = now > tick && now - tick < Match.TICKS_PER_SECOND;
      blend(point, to, follows ? 1f / (now - tick) : 0, from);
      to.set(point);
      tick = now;
    }
    return blend(from, to, stage.blend, point);
  }

  private static Vec3 blend(Vec3 one, Vec3 other, float share, Vec3 out) {
    return out.set(
        one.x + (other.x - one.x) * share,
        one.y + (other.y - one.y) * share,
        one.z + (other.z - one.z) * share);
  }
}
