package flatshade.stackmates.present;

import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.present.actors.Puppet;
import flatshade.stackmates.present.actors.Puppets;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Structure;

/** Makes puppets start, flinch and cheer at the events that concern them. */
final class Jolts {
  /** Under steady fire a unit flashes no more often than this. */
  private static final float FLASH_GAP_SECONDS = 0.34f;

  private static final float HARD_LANDING = 5;

  private final Stage stage;
  private final Flourishes effects;
  private final Puppets puppets;

  /** Stands in for whatever has no puppet, such as a building or someone who has gone. */
  private final Puppet nobody;

  Jolts(Stage stage, Flourishes effects, Puppets puppets) {
    this.stage = stage;
    this.effects = effects;
    this.puppets = puppets;
    nobody = puppets.understudy();
  }

  void answer(Event event, Vec3 at) {
    float now = stage.now;
    if (event instanceof Event.Jumped jump) {
      puppet(jump.body()).squash(1.2f, now);
    } else if (event instanceof Event.Landed landing && landing.speed() > HARD_LANDING) {
      Puppet puppet = puppet(landing.body());
      puppet.squash(0.75f, now);
      effects.dustCloud(at.x, at.y, at.z, 0.3f + (float) puppet.actor.radius);
    } else if (event instanceof Event.Arrived arrival) {
      appear(arrival.unit());
    } else if (event instanceof Event.Upgraded upgrade) {
      appear(upgrade.unit());
    } else if (event instanceof Event.Opened opened) {
      appear(opened.product());
    } else if (event instanceof Event.FieldBuilt built) {
      appear(built.stack());
      puppet(built.by()).threwAt = now;
    } else if (event instanceof Event.Shunted shunt) {
      puppet(shunt.stack()).squash(0.8f, now);
    } else if (event instanceof Event.Teleported trip) {
      appear(trip.body());
    } else if (event instanceof Event.Refused refusal) {
      puppet(refusal.unit()).squash(0.88f, now);
    } else if (event instanceof Event.Boarded boarding) {
      puppet(boarding.vehicle()).squash(0.88f, now);
    } else {
      answerHands(event, now);
      answerFighting(event, at, now);
    }
  }

  private void answerHands(Event event, float now) {
    if (event instanceof Event.Lifted lift) {
      Puppet lifter = puppet(lift.by());
      Entity load = stage.match.find(lift.load());
      if (load != null) {
        lifter
            .holdFrom
            .set((float) load.previousX, (float) load.previousY, (float) load.previousZ)
            .add(lifter.at, -1);
        lifter.hold.set(lifter.holdFrom);
        lifter.holdMovedAt = now;
      }
      lifter.squash(0.85f, now);
    } else if (event instanceof Event.Thrown thrown) {
      puppet(thrown.by()).threwAt = now;
    } else if (event instanceof Event.PutDown putDown) {
      puppet(putDown.by()).threwAt = now;
    } else if (event instanceof Event.Stacked stacked) {
      puppet(stacked.by()).threwAt = now;
    } else if (event instanceof Event.Taken taken) {
      puppet(taken.by()).cheeredAt = now;
    }
  }

  private void answerFighting(Event event, Vec3 at, float now) {
    if (event instanceof Event.Kicked kick) {
      puppet(kick.unit()).kickedAt = now;
    } else if (event instanceof Event.Clicked click) {
      puppet(click.unit()).squash(0.88f, now);
    } else if (event instanceof Event.KnockedOut knockout) {
      puppet(knockout.by()).cheeredAt = now;
    } else if (event instanceof Event.Fired shot) {
      Puppet shooter = puppet(shot.unit());
      Gun gun = stage.match.content.gun(shot.gun());
      shooter.firedAt = now;
      if (shooter != nobody
          && gun.count() == 1
          && !gun.flight().instant()
          && gun.look().shot().text().equals("tracer")) {
        effects.casing(shooter.at);
      }
    } else if (event instanceof Event.Hurt hurt) {
      Puppet victim = puppet(hurt.victim());
      if (victim != nobody && now - victim.struckAt > FLASH_GAP_SECONDS) {
        victim.struckAt = now;
        victim.hurtAt = now;
        float size = 0.4f + Math.min(0.4f, hurt.damage() / 100f);
        effects.hit(at.x, at.y + 0.9f, at.z, size, Stage.livery(victim.actor.team));
      }
    }
  }

  private void appear(int id) {
    Puppet puppet = puppet(id);
    puppet.arrivedAt = stage.now;
    puppet.cheeredAt = stage.now;
  }

  private Puppet puppet(int id) {
    return stage.match.find(id) instanceof Actor actor
            && !(actor instanceof Structure)
            && !actor.gone
        ? puppets.of(actor)
        : nobody;
  }
}
