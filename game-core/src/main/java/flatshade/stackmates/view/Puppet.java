package flatshade.stackmates.view;

import flatshade.engine.scene.Vec3;
import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Pad;
import flatshade.stackmates.pad.Slots;
import org.jspecify.annotations.Nullable;

/** The state of a unit's or vehicle's animation. Times are the stage's, in seconds. */
final class Puppet {
  static final float LONG_AGO = -100;

  /** How long a unit tumbles after it is knocked out, before it bursts. */
  static final float TUMBLE_SECONDS = 0.5f;

  private static final float SPRING_SECONDS = 0.18f;

  final Actor actor;

  /** Where its feet are drawn. */
  final Vec3 at = new Vec3();

  float facing;
  float aim;
  float headYaw;

  /** Strides taken, or for a vehicle cells travelled. */
  float strides;

  /** From standing (0) to a full run (1). */
  float pace;

  /** Degrees of lean into a turn. */
  float bank;

  float arrivedAt = LONG_AGO;
  float hurtAt = LONG_AGO;
  float struckAt = LONG_AGO;
  float firedAt = LONG_AGO;
  float kickedAt = LONG_AGO;
  float threwAt = LONG_AGO;
  float cheeredAt = LONG_AGO;
  float goneAt = LONG_AGO;

  /** Where its load is drawn, from its feet, and where that was when it last set off somewhere. */
  final Vec3 hold = new Vec3();

  final Vec3 holdFrom = new Vec3();
  float holdMovedAt = LONG_AGO;

  /** The slot that its crate hovers over. */
  @Nullable Pad pad;

  int slot = Slots.NONE;

  private float squash = 1;
  private float squashedAt = LONG_AGO;

  Puppet(Actor actor) {
    this.actor = actor;
    facing = (float) actor.yaw();
    aim = facing;
    headYaw = facing;
    at.set((float) actor.x(), (float) actor.y(), (float) actor.z());
  }

  /** Makes it suddenly taller or shorter, by a factor. */
  void squash(float tall, float now) {
    squash = tall;
    squashedAt = now;
  }

  float tallness(float now) {
    return Ease.mix(squash, 1, Ease.overshoot(Ease.between(now - squashedAt, 0, SPRING_SECONDS)));
  }

  /** Its size as it springs into being. */
  float size(float now) {
    return Ease.mix(0.2f, 1, Ease.overshoot(Ease.between(now - arrivedAt, 0, 0.3f)));
  }

  /** How white it is from a hit. */
  float whiteness(float now) {
    return now - struckAt < 0.06f ? 0.9f : 0;
  }

  /** The kick of its gun, from 1 as it fires down to 0. */
  float recoil(float now) {
    return 1 - Ease.between(now - firedAt, 0, 0.14f);
  }
}
