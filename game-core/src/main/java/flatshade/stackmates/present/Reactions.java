package flatshade.stackmates.present;

import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Effect;
import flatshade.stackmates.content.Flight;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.actors.Puppets;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.MergedCrates;
import flatshade.stackmates.present.stage.Mixes;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.present.things.Cargo;
import flatshade.stackmates.state.Fixture;
import java.util.List;

/** Answers each event of a tick with a flourish where it happened. */
final class Reactions {
  private final Stage stage;
  private final Flourishes effects;
  private final Viewpoint[] viewpoints;
  private final Cargo cargo;
  private final Jolts jolts;
  private final Vec3 from = new Vec3();
  private final Vec3 to = new Vec3();

  /** The ingredients of the latest shot, which a beam that follows it does not name. */
  private Mix fired = Mix.PLAIN;

  Reactions(Stage stage, Flourishes effects, Puppets puppets, Cargo cargo, Viewpoint[] viewpoints) {
    this.cargo = cargo;
    this.stage = stage;
    this.effects = effects;
    this.viewpoints = viewpoints;
    jolts = new Jolts(stage, effects, puppets);
  }

  void tick() {
    List<Event> events = stage.match.events;
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i) instanceof Event.Local event) {
        set(from, event.at());
        showMoving(event, from.x, from.y, from.z);
        showBuilding(event, from.x, from.y, from.z);
        showFighting(event, from.x, from.y, from.z);
        showField(event, from.x, from.y, from.z);
        showIngredients(event, from.x, from.y, from.z);
        jolts.answer(event, from);
      }
    }
  }

  private void showMoving(Event event, float x, float y, float z) {
    if (event instanceof Event.Jumped
        || event instanceof Event.LoadLanded
        || event instanceof Event.Boarded
        || event instanceof Event.Alighted) {
      effects.dustCloud(x, y, z, 0.7f);
    } else if (event instanceof Event.Splashed) {
      effects.splash(x, z);
    } else if (event instanceof Event.Teleported trip) {
      set(to, trip.to());
      effects.sparkle(x, y + 1, z, 7, Flourishes.ICE);
      effects.sparkle(to.x, to.y + 1, to.z, 7, Flourishes.ICE);
    } else if (event instanceof Event.RunOver) {
      effects.star(x, y + 1, z, 0.9f);
    } else if (event instanceof Event.Scored score) {
      celebrate(score.team());
    } else if (event instanceof Event.Captured post) {
      celebrate(post.team());
    }
  }

  private void showBuilding(Event event, float x, float y, float z) {
    if (event instanceof Event.Opened opened) {
      Recipe recipe = opened.build().recipe();
      effects.star(x, y + 1, z, 0.8f);
      effects.dustCloud(x, y + 0.3f, z, 1 + 0.1f * recipe.crates());
      effects.debris(x, y, z, 5 + recipe.crates(), MergedCrates.colour(stage.models, recipe));
    } else if (event instanceof Event.Ripened) {
      effects.ripple(x, y + Stage.PAD_HEIGHT, z, 4, Flourishes.ICE);
      effects.sparkle(x, y + 2, z, 14, Flourishes.ICE);
    } else if (event instanceof Event.CrateBroken) {
      effects.debris(x, y, z, 8, Flourishes.WOOD);
      effects.dustCloud(x, y + 0.3f, z, 0.9f);
    } else if (event instanceof Event.Arrived
        || event instanceof Event.Upgraded
        || event instanceof Event.Restored
        || event instanceof Event.Switched
        || event instanceof Event.Ordered) {
      effects.ripple(x, y, z, 1.6f, Rgb.WHITE);
    } else if (event instanceof Event.Taken) {
      effects.sparkle(x, y + 0.8f, z, 4, Flourishes.GOLD);
    } else if (event instanceof Event.Repaired) {
      effects.sparkle(x, y + 3, z, 8, Flourishes.GREEN);
    }
  }

  private void showFighting(Event event, float x, float y, float z) {
    Content content = stage.match.content;
    if (event instanceof Event.Zapped zap) {
      Ingredient core = fired.top() != null ? fired.top() : fired.bottom();
      effects.ray(
          from,
          set(to, zap.to()),
          content.gun(zap.gun()).flight() == Flight.CHAIN,
          core == null ? Rgb.WHITE : core.colour(),
          livery(zap.team()).main);
    } else if (event instanceof Event.Impact impact) {
      boolean icy = content.gun(impact.gun()).amount(Effect.CHILL) > 0;
      effects.sparks(x, y, z, 2, 0.45f, icy ? Flourishes.ICE : Flourishes.GOLD);
    } else if (event instanceof Event.Exploded blast && Mixes.isPop(content, blast)) {
      effects.pop(x, y, z, (float) blast.radius());
    } else if (event instanceof Event.Exploded blast) {
      effects.explosion(x, y, z, (float) blast.radius());
      shake(0.09f * (float) blast.radius());
    } else if (event instanceof Event.Healed) {
      effects.heal(x, y + 1.4f, z);
    } else if (event instanceof Event.Frozen) {
      effects.sparks(x, y + 1, z, 6, 0.7f, Flourishes.ICE);
    } else if (event instanceof Event.KnockedOut out) {
      effects.mess.scrap(x, y, z, livery(out.team()));
    } else if (event instanceof Event.VehicleWrecked wreck) {
      effects.mess.wreck(x, y, z, livery(wreck.team()));
    } else if (event instanceof Event.BuildingWrecked wreck) {
      effects.explosion(x, y + 1.5f, z, 3.6f);
      effects.debris(x, y, z, 12, livery(wreck.team()).main);
      shake(0.4f);
    }
  }

  private void showField(Event event, float x, float y, float z) {
    if (event instanceof Event.FieldBuilt || event instanceof Event.Shunted) {
      effects.dustCloud(x, y, z, 1.4f);
    } else if (event instanceof Event.StackWrecked) {
      effects.debris(x, y, z, 10, Flourishes.WOOD);
    } else if (event instanceof Event.Spilled spill) {
      cargo.spill(spill.unit());
      effects.sparkle(x, y + 2.5f, z, 2 * spill.crates(), Flourishes.WOOD);
    } else if (event instanceof Event.Snatched) {
      effects.dustCloud(x, y, z, 0.9f);
    } else if (event instanceof Event.FixtureBroken broken
        && stage.match.find(broken.fixture()) instanceof Fixture fixture) {
      showBroken(fixture, x, y, z);
    } else if (event instanceof Event.Rallied rally) {
      effects.shockWave(x, y, z, (float) rally.radius(), livery(rally.team()));
      shake(0.4f);
    }
  }

  /** A blast is an event of its own. */
  private void showBroken(Fixture fixture, float x, float y, float z) {
    effects.dustCloud(x, y + 0.3f, z, 0.9f);
    if (fixture.isWildlife()) {
      effects.feathers(x, y + 0.6f, z);
    } else {
      effects.debris(x, y, z, 7, Livery.NEUTRAL.main);
    }
    if (fixture.kind.hides()) {
      effects.sparkle(x, y + 1, z, 8, Flourishes.GOLD);
    }
  }

  private void showIngredients(Event event, float x, float y, float z) {
    Mix mix = Mixes.of(stage.match, event);
    if (event instanceof Event.Fired) {
      fired = mix;
      return;
    }
    if (mix.bottom() != null) {
      effects.ripple(x, y, z, 3, mix.bottom().colour());
      effects.sparkle(x, y + 0.3f, z, 7, mix.bottom().colour());
    }
    if (mix.top() != null) {
      effects.sparkle(x, y + 2.2f, z, 10, mix.top().colour());
    }
  }

  private void celebrate(int team) {
    effects.ripple(from.x, from.y, from.z, 3.5f, livery(team).light);
    effects.sparkle(from.x, from.y + 1.5f, from.z, 12, livery(team).light);
  }

  private void shake(float strength) {
    for (Viewpoint viewpoint : viewpoints) {
      viewpoint.shake(from.x, from.z, strength);
    }
  }

  private Livery livery(int team) {
    return Stage.livery(stage.match.teams.get(team));
  }

  private static Vec3 set(Vec3 vector, Spot spot) {
    return vector.set((float) spot.x(), (float) spot.y(), (float) spot.z());
  }
}
