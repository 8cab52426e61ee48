package flatshade.stackmates.view;

import flatshade.engine.math.Angle;
import flatshade.engine.scene.Flats;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Rgb;
import flatshade.engine.scene.Scene;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pad;
import flatshade.stackmates.match.Team;
import org.jspecify.annotations.Nullable;

/** What every part of the view shares: the match, the scene being filled, and the moment shown. */
final class Stage {
  /** How far a pad's surface is drawn above the ground. To the rules a pad is flat. */
  static final float PAD_HEIGHT = 0.22f;

  private static final float PAD_REACH = 1.55f;
  private static final int DIAL_STEPS = 30;

  final Match match;
  final Theme theme;
  final Models models;
  final Scene scene;
  final Pose pose;

  /** Seconds of animation so far, and in the latest frame. */
  float now;

  float elapsed;

  /** How far the picture is from the previous tick to the latest. */
  float blend = 1;

  boolean reducedMotion;
  boolean noFlashing;

  private final Model shadow;
  private final Model[] dials = new Model[DIAL_STEPS];

  Stage(Match match) {
    this.match = match;
    theme = Theme.of(match.arena());
    models = new Models(theme);
    scene = new Scene(models.store, theme.lighting);
    pose = scene.pose;
    shadow = models.get("shadow");
    for (int i = 0; i < DIAL_STEPS; i++) {
      float angle = 360f * (i + 1) / DIAL_STEPS;
      dials[i] =
          models.compose(
              out -> {
                models.brush.reset(Rgb.WHITE).glow(1);
                Flats.arc(out, 0.7f, 1, 0, angle);
              });
    }
  }

  static Livery livery(@Nullable Team team) {
    return team == null ? Livery.NEUTRAL : Livery.of(team.colour());
  }

  float x(Entity entity) {
    return between(entity.previousX(), entity.x());
  }

  float y(Entity entity) {
    return between(entity.previousY(), entity.y()) + padRise(x(entity), z(entity));
  }

  float z(Entity entity) {
    return between(entity.previousZ(), entity.z());
  }

  float yaw(Entity entity) {
    return (float) (entity.yaw() - Angle.signed(entity.yaw() - entity.previousYaw()) * (1 - blend));
  }

  private float between(double previous, double latest) {
    return (float) (previous + (latest - previous) * blend);
  }

  /** How much higher than the rules have it a thing stands, for being on a pad. */
  float padRise(float x, float z) {
    for (int i = 0; i < match.pads().size(); i++) {
      Pad pad = match.pads().get(i);
      float gap = (float) Math.max(Math.abs(x - pad.x()), Math.abs(z - pad.z())) - PAD_REACH;
      if (gap < 0.2f) {
        return PAD_HEIGHT * Ease.between(gap, 0.2f, 0);
      }
    }
    return 0;
  }

  /** The height of whatever a shadow would fall on. */
  float groundUnder(Entity entity) {
    if (entity.grounded()) {
      return y(entity);
    }
    double ground = match.terrain().groundAt(entity.x(), entity.y() + 0.1, entity.z());
    return (float) Math.max(ground, Ground.VOID_LEVEL) + padRise(x(entity), z(entity));
  }

  /** Seconds of play since a tick. */
  float since(int tick) {
    return (match.ticks() - tick + blend) / Match.TICKS_PER_SECOND;
  }

  boolean sees(Entity entity, float radius) {
    return scene.sees((float) entity.x(), (float) entity.y() + 1, (float) entity.z(), radius);
  }

  /** Whitens the next meshes, unless flashes are turned off. */
  void flash(float share) {
    scene.whiten(noFlashing ? 0 : share);
  }

  /** A slow swing from -1 to 1 for what moves only for show; 0 with reduced motion. */
  float sway(float perSecond, float offset) {
    return reducedMotion ? 0 : Ease.wave(now * perSecond + offset);
  }

  /** Puts a dark disc under something, and makes the ground there the floor for its outline. */
  void shadow(Entity entity, float radius) {
    float ground = groundUnder(entity);
    pose.at(x(entity), ground + 0.045f, z(entity)).scale(radius);
    scene.plain().floor(ground).add(shadow.mesh());
  }

  /** A white ring of radius 1, filled clockwise to a share of the way round. */
  Mesh dial(float share) {
    return dials[Math.max(0, Math.min(DIAL_STEPS - 1, (int) (share * DIAL_STEPS)))].mesh();
  }
}
