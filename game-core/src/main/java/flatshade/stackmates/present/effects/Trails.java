package flatshade.stackmates.present.effects;

import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.present.effects.Particles.Motion;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;

/** What units, vehicles and stacks give off as they go: dust, tracks, smoke and flames. */
public final class Trails {
  private static final int BEAT_TICKS = 5;
  private static final double RUNNING_SPEED = 3;
  private static final int SMOKING_PERCENT = 40;
  private static final int BURNING_PERCENT = 20;

  private final Stage stage;
  private final Flourishes effects;
  private final Model puff;
  private final Model track;

  public Trails(Stage stage, Flourishes effects) {
    this.stage = stage;
    this.effects = effects;
    puff = stage.models.get("puff");
    track = stage.models.get("track");
  }

  /** Call once a tick for each actor, with where it is drawn. */
  public void follow(Actor actor, Vec3 at, float facing) {
    if (!isDue(actor, 1) || stage.match.ended || (actor instanceof Unit unit && unit.cloaked)) {
      return;
    }
    boolean running = actor.grounded && actor.speed() > RUNNING_SPEED;
    Ingredient below = actor.mix.bottom();
    if (running && below != null && actor.filed) {
      effects
          .particles
          .add(puff.mesh(), Motion.BILLOW, 0.14f + 0.25f * (float) actor.radius, 0.5f)
          .at(at.x + effects.random(0.2f), at.y + 0.15f, at.z + effects.random(0.2f))
          .tint(below.colour());
    }
    if (actor instanceof Vehicle vehicle) {
      vehicle(vehicle, at, facing, running);
    } else if (actor instanceof Unit unit) {
      unit(unit, at, running);
    } else if (running) {
      effects.dustCloud(at.x, at.y, at.z, (float) actor.radius);
    } else if (isDue(actor, 3)) {
      smokeIfBattered(actor, at, (float) actor.height, 0.4f);
    }
  }

  private void vehicle(Vehicle vehicle, Vec3 at, float facing, boolean running) {
    if (running && vehicle.type.look().hasTracks() && !vehicle.floats()) {
      effects
          .particles
          .add(track.mesh(), Motion.STAIN, 1, 1.6f)
          .at(at.x, at.y + 0.04f, at.z)
          .turned(facing);
    } else if (running) {
      effects.puff(at.x + effects.random(0.5f), at.y + 0.2f, at.z + effects.random(0.5f), 0.28f);
    }
    if (isDue(vehicle, 2)) {
      smokeIfBattered(vehicle, at, 1.4f, 0.5f);
    }
  }

  private void unit(Unit unit, Vec3 at, boolean running) {
    if (unit.vehicle != null) {
      return;
    }
    if (unit.burning()) {
      effects.smoulder(at.x, at.y + 1.2f, at.z, 0.4f, true);
    } else if ((running && isDue(unit, 2)) || unit.flying) {
      effects.puff(at.x + effects.random(0.15f), at.y + 0.12f, at.z + effects.random(0.15f), 0.18f);
    }
  }

  private void smokeIfBattered(Actor actor, Vec3 at, float height, float spread) {
    double percent = 100.0 * actor.health / actor.maxHealth;
    if (percent < SMOKING_PERCENT) {
      effects.smoulder(at.x, at.y + height, at.z, spread, percent < BURNING_PERCENT);
    }
  }

  /** True once in so many beats, at a different tick for each actor. */
  private boolean isDue(Actor actor, int beats) {
    return (stage.match.ticks + actor.id) % (beats * BEAT_TICKS) == 0;
  }
}
