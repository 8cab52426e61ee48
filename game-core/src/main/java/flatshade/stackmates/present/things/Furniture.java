package flatshade.stackmates.present.things;

import static java.util.Objects.requireNonNull;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Fixture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws fixtures: barrels, lockers, and wildlife with its nest and whatever it has taken. */
public final class Furniture {
  private static final int SMOKE_TICKS = 12;
  private static final float BIRD_SIZE = 1.2f;

  private record Look(Model body, @Nullable Model wing) {}

  private final Map<String, Look> looks = new HashMap<>();
  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Cargo cargo;
  private final Flourishes effects;
  private final List<Fixture> fixtures;
  private final Model nest;

  public Furniture(Stage stage, Cargo cargo, Flourishes effects) {
    this.stage = stage;
    scene = stage.scene;
    pose = stage.pose;
    this.cargo = cargo;
    this.effects = effects;
    fixtures = stage.match.fixtures;
    Models models = stage.models;
    nest = models.get("nest");
    for (FixtureKind kind : stage.match.content.fixtures) {
      String wing = kind.model().text() + "-wing";
      looks.put(
          kind.id(),
          new Look(
              models.get(kind.model(), "", "orange"), models.has(wing) ? models.get(wing) : null));
    }
  }

  /** What will explode smokes once it has been hit. */
  public void tick() {
    for (int i = 0; i < fixtures.size() && stage.match.ticks % SMOKE_TICKS == 0; i++) {
      Fixture each = fixtures.get(i);
      if (!each.broken && each.kind.blast() > 0 && each.health < each.kind.health()) {
        effects.smoulder(
            (float) each.x, (float) (each.y + each.height), (float) each.z, 0.2f, true);
      }
    }
  }

  public void draw() {
    for (int i = 0; i < fixtures.size(); i++) {
      Fixture fixture = fixtures.get(i);
      if (fixture.isWildlife()) {
        Place home = stage.match.arena.furnishings().get(fixture.marker).place();
        pose.at((float) home.x(), (float) home.y(), (float) home.z());
        scene.plain().floor((float) home.y()).add(nest.mesh());
      }
      if (!fixture.broken && stage.sees(fixture, 3.5f)) {
        fixture(fixture, requireNonNull(looks.get(fixture.kind.id())));
      }
    }
    scene.plain();
  }

  private void fixture(Fixture fixture, Look look) {
    Vec3 at = stage.place(fixture);
    stage.shadow(fixture, at, 0.62f);
    float back = fixture.bornTick == 0 ? 1 : Ease.between(stage.since(fixture.bornTick), 0, 0.3f);
    // What has nowhere to go shows the camera its face.
    boolean resting =
        fixture.isWildlife()
            && fixture.distanceTo(fixture.previousX, fixture.previousZ) == 0
            && fixture.prize == null;
    pose.at(at)
        .yaw(resting ? Viewpoint.YAW + 150 : stage.yaw(fixture))
        .scale(0.01f + 0.99f * Ease.overshoot(back));
    if (fixture.isWildlife()) {
      fly(fixture, look);
    } else {
      pose.roll(fixture.health < fixture.kind.health() ? 5 + 2 * stage.sway(3, 0) : 0);
      scene.add(look.body().mesh());
    }
  }

  private void fly(Fixture bird, Look look) {
    Crate prize = bird.hauling ? bird.prize : null;
    float beat = stage.sway(prize == null ? 2.6f : 4.5f, bird.id * 0.3f);
    pose.move(0, 0.25f - 0.07f * beat, 0);
    if (prize != null) {
      pose.push().pitch(12).roll(6 * stage.sway(1, 0)).move(0, -0.95f, 0).scale(0.92f);
      cargo.drawAtPose(prize);
      pose.pop();
    }
    pose.scale(BIRD_SIZE);
    scene.add(look.body().mesh());
    for (int side = 0; side < 2 && look.wing() != null; side++) {
      pose.push().move(0, 0.55f, 0).yaw(180 * side).move(0.16f, 0, 0).roll(12 + 38 * beat);
      scene.add(look.wing().mesh());
      pose.pop();
    }
  }
}
