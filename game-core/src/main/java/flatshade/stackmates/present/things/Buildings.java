package flatshade.stackmates.present.things;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Occluder;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.state.Structure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws bases, and the buildings that missions want knocked down. */
public final class Buildings {
  /** Buildings are modelled at this radius. */
  private static final float MODEL_RADIUS = 1.5f;

  private static final int SMOKE_TICKS = 40;
  private static final int FIRE_TICKS = 9;

  private static final class Building {
    final Structure structure;
    final Model model;
    final Model wreck;
    @Nullable Occluder occluder;

    Building(Structure structure, Model model, Model wreck) {
      this.structure = structure;
      this.model = model;
      this.wreck = wreck;
    }
  }

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Flourishes effects;
  private final List<Building> buildings = new ArrayList<>();

  private final Model badge;
  private final Flag flag;

  public Buildings(Stage stage, Flourishes effects) {
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.effects = effects;

    badge = stage.models.get("roof-badge");
    flag = new Flag(stage);
    enrol();
  }

  private void enrol() {
    List<Structure> structures = stage.match.structures;
    for (int i = buildings.size(); i < structures.size(); i++) {
      Structure structure = structures.get(i);
      buildings.add(
          new Building(structure, model("building-", structure), model("wreck-", structure)));
    }
  }

  private Model model(String prefix, Structure structure) {
    String own = prefix + structure.name;
    return stage.models.get(stage.models.has(own) ? own : prefix + "depot");
  }

  /** A building has a door at each end, so it can always show one to the camera. */
  private static float yaw(Structure structure) {
    return ((int) (structure.yaw / 90 + 0.5)) % 2 == 0 ? 180 : 90;
  }

  private static float size(Structure structure) {
    return (float) structure.radius / MODEL_RADIUS;
  }

  /** A chimney puffs; a damaged building smokes, and one that is nearly down burns. */
  public void tick() {
    enrol();
    int ticks = stage.match.ticks;
    for (int i = 0; i < buildings.size(); i++) {
      Structure structure = buildings.get(i).structure;
      float x = (float) structure.x;
      float y = (float) structure.y;
      float z = (float) structure.z;
      if (structure.wrecked || structure.health * 2 < structure.maxHealth) {
        if (ticks % FIRE_TICKS == 0) {
          boolean burning = !structure.wrecked && structure.health * 4 < structure.maxHealth;
          effects.smoulder(
              x, y + (structure.wrecked ? 1.6f : 2.8f) * size(structure), z, 1, burning);
        }
      } else if (structure.isBase() && ticks % SMOKE_TICKS == 0) {
        boolean north = yaw(structure) == 180;
        effects.steam(x + (north ? 1.1f : -0.7f), y + 3.6f, z + (north ? 0.7f : 1.1f));
      }
    }
  }

  public void draw(Viewpoint viewpoint) {
    for (int i = 0; i < buildings.size(); i++) {
      Structure structure = buildings.get(i).structure;
      if ((structure.wrecked || !structure.boss) && stage.sees(structure, 7)) {
        building(buildings.get(i), viewpoint);
      }
    }
  }

  private void building(Building building, Viewpoint viewpoint) {
    Structure structure = building.structure;
    Livery livery = Stage.livery(structure.team);
    float jolt = 1 - Ease.between(stage.since(structure.hurtTick), 0, 0.12f);
    pose.at((float) structure.x, (float) structure.y, (float) structure.z).yaw(yaw(structure));
    pose.scale(size(structure)).stretch(stage.reducedMotion ? 1 : 1 - 0.035f * jolt);
    scene.plain().floor((float) structure.y);
    if (structure.wrecked) {
      scene.add(building.wreck.mesh(livery));
      return;
    }
    Mesh mesh = building.model.mesh(livery);
    if (building.occluder == null) {
      building.occluder = new Occluder(mesh, pose);
    }
    building.occluder.fade(scene, viewpoint);
    stage.flash(0.15f * jolt);
    scene.add(mesh);
    if (structure.isBase()) {
      pose.push().move(0, 3.02f, 0).yaw(Viewpoint.YAW + 180 - yaw(structure));
      scene.add(badge.mesh(livery));
      pose.pop();
      pose.move(1.55f, 3.65f, -1.35f).yaw(180 - yaw(structure));
      flag.fly(livery);
    }
    scene.plain();
  }
}
