package flatshade.stackmates.view;

import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Event;
import flatshade.stackmates.match.Structure;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.match.Vehicle;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.tables.Gun;
import flatshade.stackmates.view.actors.Puppet;
import flatshade.stackmates.view.actors.Puppets;
import flatshade.stackmates.view.effects.Effects;
import flatshade.stackmates.view.models.MergedCrates;
import flatshade.stackmates.view.stage.Stage;
import flatshade.stackmates.view.stage.Viewpoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers each event of a tick with an effect, a jolt of a puppet, or both. */
final class Reactions {
  /** Under steady fire a unit flashes no more often than this. */
  private static final float FLASH_GAP_SECONDS = 0.34f;

  private static final float HARD_LANDING = 5;

  private final Stage stage;
  private final Effects effects;
  private final Puppets puppets;
  private final Viewpoint[] viewpoints;
  private final Vec3 from = new Vec3();
  private final Vec3 to = new Vec3();

  Reactions(Stage stage, Effects effects, Puppets puppets, Viewpoint[] viewpoints) {
    this.stage = stage;
    this.effects = effects;
    this.puppets = puppets;
    this.viewpoints = viewpoints;
  }

  void tick() {
    List<Event> events = stage.match.events();
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      from.set((float) event.x(), (float) event.y(), (float) event.z());
      to.set((float) event.toX(), (float) event.toY(), (float) event.toZ());
      show(event, from.x, from.y, from.z);
      Puppet subject = puppet(event.subject());
      if (subject != null) {
        joltSubject(event, subject);
      }
      Puppet other = puppet(event.other());
      if (other != null) {
        joltCause(event, other);
      }
    }
  }

  private @Nullable Puppet puppet(@Nullable Entity entity) {
    boolean moves = entity instanceof Unit || entity instanceof Vehicle;
    return moves && entity instanceof Actor actor && !actor.gone() ? puppets.of(actor) : null;
  }

  private void show(Event event, float x, float y, float z) {
    int colour = Stage.livery(event.team()).light;
    Gun gun = event.gun();
    switch (event.kind()) {
      case JUMPED, LOAD_LANDED, BOARDED, LEFT -> effects.dustCloud(x, y, z, 0.7f);
      case SPLASHED -> effects.splash(x, z);
      case TELEPORTED -> {
        effects.sparkle(x, y + 1, z, 7, Effects.ICE);
        effects.sparkle(to.x, to.y + 1, to.z, 7, Effects.ICE);
      }
      case OPENED -> opened(event.build(), x, y, z);
      case CRATE_BROKEN -> {
        effects.debris(x, y, z, 8, Effects.WOOD);
        effects.dustCloud(x, y + 0.3f, z, 0.9f);
      }
      case SPAWNED, UPGRADED, RESTORED, SWITCHED, ORDERED ->
          effects.ripple(x, y, z, 1.6f, Rgb.WHITE);
      case TAKEN -> effects.sparkle(x, y + 0.8f, z, 4, Effects.GOLD);
      case ZAPPED ->
          effects.ray(
              from,
              to,
              gun != null && gun.style() == Gun.Style.CHAIN,
              Stage.livery(event.team()).main);
      case IMPACT ->
          effects.sparks(
              x,
              y,
              z,
              2,
              0.45f,
              gun != null && gun.style() == Gun.Style.FREEZE ? Effects.ICE : Effects.GOLD);
      case EXPLODED -> {
        effects.explosion(x, y, z, (float) event.amount());
        shake(x, z, 0.09f * (float) event.amount());
      }
      case HEALED -> effects.heal(x, y + 1.4f, z);
      case REPAIRED -> effects.sparkle(x, y + 3, z, 8, Effects.GREEN);
      case FROZEN -> effects.sparks(x, y + 1, z, 6, 0.7f, Effects.ICE);
      case RUN_OVER -> effects.star(x, y + 1, z, 0.9f);
      case WRECKED -> {
        if (event.subject() instanceof Structure) {
          effects.explosion(x, y + 1.5f, z, 3.6f);
          effects.debris(x, y, z, 12, Stage.livery(event.team()).main);
          shake(x, z, 0.4f);
        }
      }
      case SCORED, CAPTURED -> {
        effects.ripple(x, y, z, 3.5f, colour);
        effects.sparkle(x, y + 1.5f, z, 12, colour);
      }
      default -> {}
    }
  }

  private void opened(@Nullable Build build, float x, float y, float z) {
    int crates = build == null ? 1 : build.recipe().crates();
    effects.star(x, y + 1, z, 0.8f);
    effects.dustCloud(x, y + 0.3f, z, 1 + 0.1f * crates);
    effects.debris(
        x,
        y,
        z,
        5 + crates,
        build == null ? Effects.WOOD : MergedCrates.colour(stage.models, build.recipe()));
  }

  private void shake(float x, float z, float strength) {
    for (Viewpoint viewpoint : viewpoints) {
      viewpoint.shake(x, z, strength);
    }
  }

  private void joltSubject(Event event, Puppet subject) {
    float now = stage.now;
    switch (event.kind()) {
      case JUMPED -> subject.squash(1.2f, now);
      case LANDED -> {
        if (event.amount() > HARD_LANDING) {
          subject.squash(0.75f, now);
          effects.dustCloud(from.x, from.y, from.z, 0.3f + (float) subject.actor.radius());
        }
      }
      case SPAWNED, UPGRADED, OPENED, TELEPORTED -> {
        subject.arrivedAt = now;
        subject.cheeredAt = now;
      }
      case KICKED -> subject.kickedAt = now;
      case REFUSED, CLICKED, BOARDED -> subject.squash(0.88f, now);
      case FIRED -> {
        subject.firedAt = now;
        Gun gun = event.gun();
        if (gun != null && (gun.style() == Gun.Style.SPRAY || gun.style() == Gun.Style.SPIN_UP)) {
          effects.casing(subject.at);
        }
      }
      case HURT -> {
        if (now - subject.struckAt > FLASH_GAP_SECONDS) {
          subject.struckAt = now;
          subject.hurtAt = now;
          effects.star(
              from.x, from.y + 0.9f, from.z, 0.4f + Math.min(0.4f, (float) event.amount() / 100));
        }
      }
      default -> {}
    }
  }

  private void joltCause(Event event, Puppet cause) {
    float now = stage.now;
    Entity subject = event.subject();
    switch (event.kind()) {
      case LIFTED -> {
        if (subject != null) {
          cause
              .holdFrom
              .set(
                  (float) subject.previousX(),
                  (float) subject.previousY(),
                  (float) subject.previousZ())
              .add(cause.at, -1);
          cause.hold.set(cause.holdFrom);
          cause.holdMovedAt = now;
        }
        cause.squash(0.85f, now);
      }
      case THROWN, PUT_DOWN, STACKED -> cause.threwAt = now;
      case TAKEN, DIED -> cause.cheeredAt = now;
      default -> {}
    }
  }
}
