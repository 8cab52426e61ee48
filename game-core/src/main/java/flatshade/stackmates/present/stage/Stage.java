package flatshade.stackmates.present.stage;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Flats;
import flatshade.engine.scene.Lighting;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Sphere;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.content.Theme.Hue;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What every part of the view shares: the match, the scene being filled, and the moment shown. */
public final class Stage {
  /** How far a pad's surface is drawn above the ground. To the rules a pad is flat. */
  public static final float PAD_HEIGHT = 0.22f;

  /** The height of the water, or whatever else surrounds the ground. */
  public static final float VOID_LEVEL = -1;

  /** The time of what has not happened yet: so far back that its animation is over. */
  public static final float LONG_AGO = -100;

  private static final float PAD_REACH = 1.55f;
  private static final float PAD_SLOPE = 0.2f;
  private static final int DIAL_STEPS = 30;

  public final Match match;
  public final Theme theme;
  public final Models models;
  public final Scene scene;
  public final Pose pose;

  /** Seconds of animation so far, and in the latest frame. */
  public float now;

  public float elapsed;

  /** How far the picture is from the previous tick to the latest. */
  public float blend = 1;

  public boolean reducedMotion;
  public boolean noFlashing;

  /** Moves where an entity is drawn away from where the match has it. */
  public BiConsumer<Entity, Vec3> easing = (entity, at) -> {};

  private final Vec3 place = new Vec3();
  private final Vec3 ground = new Vec3();
  private final Sphere probe = new Sphere();
  private final Model shadow;
  private final Glide[] padGlides;
  private final Model[] dials = new Model[DIAL_STEPS];

  public Stage(Match match) {
    this.match = match;
    theme = match.arena.theme();
    models = new Models(theme);
    scene = new Scene(models.store, lighting(theme));
    pose = scene.pose;
    shadow = models.get("shadow");
    padGlides = new Glide[match.pads.size()];
    for (int i = 0; i < padGlides.length; i++) {
      padGlides[i] = new Glide();
    }
    for (int i = 0; i < DIAL_STEPS; i++) {
      float angle = 360f * (i + 1) / DIAL_STEPS;
      dials[i] =
          models.compose(
              () -> {
                models.builder.brush(Rgb.WHITE).glow(1);
                Flats.arc(models.builder, 0.7f, 1, 0, angle);
              });
    }
  }

  public static Lighting lighting(Theme theme) {
    List<Double> sun = theme.sun();
    double length = Numbers.length(sun.get(0), sun.get(1), sun.get(2));
    return new Lighting(
        (float) (sun.get(0) / length),
        (float) (sun.get(1) / length),
        (float) (sun.get(2) / length),
        theme.colour(Hue.SUNLIGHT),
        theme.colour(Hue.SKY),
        theme.colour(Hue.BOUNCE),
        theme.colour(Hue.GROUND),
        theme.colour(Hue.VOID));
  }

  public static Livery livery(@Nullable Team team) {
    return team == null ? Livery.NEUTRAL : Livery.of(team.colour());
  }

  /** Where an entity's feet are drawn in this frame. The next call reuses the vector. */
  public Vec3 place(Entity entity) {
    place.x = (float) (entity.previousX + (entity.x - entity.previousX) * blend);
    place.y = (float) (entity.previousY + (entity.y - entity.previousY) * blend);
    place.z = (float) (entity.previousZ + (entity.z - entity.previousZ) * blend);
    easing.accept(entity, place);
    return raise(place);
  }

  /** The same for a pad, which may be on a ferry. */
  public Vec3 place(Pad pad) {
    return padGlides[match.pads.indexOf(pad)].towards(
        place.set((float) pad.x, (float) pad.y, (float) pad.z), this);
  }

  public float yaw(Entity entity) {
    return (float) (entity.yaw - Angle.signed(entity.yaw - entity.previousYaw) * (1 - blend));
  }

  /** Lifts a point that is over a pad by the pad's height. */
  public Vec3 raise(Vec3 point) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      float gap =
          (float) Math.max(Math.abs(point.x - pad.x), Math.abs(point.z - pad.z)) - PAD_REACH;
      if (gap < PAD_SLOPE && Math.abs(point.y - pad.y) < Place.HEADROOM) {
        point.y += PAD_HEIGHT * Ease.between(gap, PAD_SLOPE, 0);
        break;
      }
    }
    return point;
  }

  /** The point that an entity's shadow falls on, given where it is drawn. The vector is reused. */
  public Vec3 groundUnder(Entity entity, Vec3 at) {
    if (entity.grounded) {
      return at;
    }
    double height = match.terrain().groundAt(at.x, entity.y + 0.1, at.z);
    return raise(ground.set(at.x, (float) Math.max(height, VOID_LEVEL), at.z));
  }

  /** Puts the pose on the floor of a pad's slot. */
  public void poseAt(Pad pad, int slot) {
    pose.at(place(pad))
        .move(
            (float) Slots.offsetX(slot),
            Slots.layer(slot) + PAD_HEIGHT,
            (float) Slots.offsetZ(slot));
  }

  /** Seconds of play since a tick. */
  public float since(int tick) {
    return (match.ticks - tick + blend) / Match.TICKS_PER_SECOND;
  }

  public boolean sees(Entity entity, float radius) {
    probe.x = (float) entity.x;
    probe.y = (float) entity.y + 1;
    probe.z = (float) entity.z;
    probe.radius = radius;
    return scene.camera().sees(probe);
  }

  public boolean hasWon(Unit unit) {
    return match.ended && match.winners.contains(unit.team);
  }

  /** Whitens the next meshes, unless flashes are turned off. */
  public void flash(float share) {
    scene.whiten(noFlashing ? 0 : share);
  }

  /** A slow swing from -1 to 1 for what moves only for show; 0 with reduced motion. */
  public float sway(float perSecond, float offset) {
    return reducedMotion ? 0 : Turns.sin(now * perSecond + offset);
  }

  /** The angle of what turns only for show; 0 with reduced motion. */
  public float spin(float degreesASecond) {
    return reducedMotion ? 0 : now * degreesASecond;
  }

  /** Puts a dark disc under something, and makes the ground there the floor for its outline. */
  public void shadow(Entity entity, Vec3 at, float radius) {
    Vec3 under = groundUnder(entity, at);
    pose.at(under).move(0, 0.045f, 0).scale(radius);
    scene.plain().floor(under.y).add(shadow.mesh());
  }

  /** A white ring of radius 1, filled clockwise to a share of the way round. */
  public Mesh dial(float share) {
    return dials[Math.max(0, Math.min(DIAL_STEPS - 1, (int) (share * DIAL_STEPS)))].mesh();
  }
}
