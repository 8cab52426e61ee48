package flatshade.stackmates.present.actors;

import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/**
 * The state of the animation of a unit, a vehicle or a stack. Times are the stage's, in seconds.
 */
public final class Puppet {

  /** How long a unit tumbles after it is knocked out, before it bursts. */
  static final float TUMBLE_SECONDS = 0.5f;

  private static final float SPRING_SECONDS = 0.18f;

  /** A flash is a team's own colour, made this much paler. */
  private static final float FLASH_WHITENESS = 0.3f;

  private static final float FLASH_SECONDS = 0.08f;

  /** How high a unit or a vehicle stands on the ingredient of its bottom layer. */
  private static final float STILTS = 0.5f;

  public Actor actor;
  private final Physiques physiques;

  /** Where its feet are drawn. */
  public final Vec3 at = new Vec3();

  float facing;
  float aim;
  float headYaw;

  /** Strides taken, or for a vehicle cells travelled. */
  float strides;

  /** From standing (0) to a full run (1). */
  float pace;

  /** Degrees of lean into a turn. */
  float bank;

  public float arrivedAt = Stage.LONG_AGO;
  public float hurtAt = Stage.LONG_AGO;
  public float struckAt = Stage.LONG_AGO;
  public float firedAt = Stage.LONG_AGO;
  public float kickedAt = Stage.LONG_AGO;
  public float threwAt = Stage.LONG_AGO;
  public float cheeredAt = Stage.LONG_AGO;
  float goneAt = Stage.LONG_AGO;

  /** Where its load is drawn, from its feet, and where that was when it last set off somewhere. */
  public final Vec3 hold = new Vec3();

  public final Vec3 holdFrom = new Vec3();
  public float holdMovedAt = Stage.LONG_AGO;

  /** Degrees that each crate of its tower tips east (x) and north (z), and how fast they change. */
  final Vec3 lean = new Vec3();

  final Vec3 leaning = new Vec3();

  /** The slot that its crate hovers over. */
  @Nullable Pad pad;

  int slot = Slots.NONE;

  private float squash = 1;
  private float squashedAt = Stage.LONG_AGO;

  /** Its build, if it is a unit. An upgrade changes it. */
  Physique physique() {
    return physiques.of((Unit) actor);
  }

  Puppet(Actor actor, Physiques physiques) {
    this.physiques = physiques;
    this.actor = actor;
    facing = (float) actor.yaw;
    aim = facing;
    headYaw = facing;
    at.set((float) actor.x, (float) actor.y, (float) actor.z);
  }

  /** Makes it suddenly taller or shorter, by a factor. */
  public void squash(float tall, float now) {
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

  /** Lights the next meshes in its team's colour, if it has just been hit. */
  void flash(Stage stage) {
    if (stage.now - struckAt < FLASH_SECONDS && !stage.noFlashing) {
      Livery livery = Stage.livery(actor.team);
      stage.scene.tint(Rgb.mix(livery.light, livery.main, 30)).whiten(FLASH_WHITENESS);
    }
  }

  float stilts() {
    return actor.mix.bottom() == null ? 0 : STILTS;
  }

  /** The kick of its gun, from 1 as it fires down to 0. */
  float recoil(float now) {
    return 1 - Ease.between(now - firedAt, 0, 0.14f);
  }
}
