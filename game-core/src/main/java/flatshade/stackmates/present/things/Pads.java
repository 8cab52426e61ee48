package flatshade.stackmates.present.things;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Sphere;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.MergedCrates;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import java.util.Arrays;
import java.util.List;

/** Draws pads: their builds as they pop, and the ghost of an ordered recipe. */
public final class Pads {
  private static final int BROKEN = 0x9A93B0;
  private static final float SHRINK_SECONDS = 0.07f;
  private static final float SWELL_SECONDS = 0.14f;
  private static final float SETTLE_SECONDS = 0.26f;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Cargo cargo;
  private final Ornaments ornaments;
  private final Ripening ripening;
  private final Flourishes effects;
  private final List<Pad> pads;
  private final Sphere reach = new Sphere();
  private final Model base;
  private final Model lights;
  private final Model apron;

  private final Model[] cases = new Model[2 * Recipe.ALL.size()];
  private final Model[] ghosts = new Model[Recipe.ALL.size()];
  private final int[] knownSlots;

  /** When each slot's build formed, pad by pad. */
  private final float[] mergedAt;

  public Pads(Stage stage, Cargo cargo, Ornaments ornaments, Flourishes effects) {
    this.ornaments = ornaments;
    ripening = new Ripening(stage);
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.cargo = cargo;
    this.effects = effects;
    pads = stage.match.pads;
    Models models = stage.models;
    base = models.get("pad");
    lights = models.get("pad-lights");
    apron = models.get("apron");

    for (Recipe recipe : Recipe.ALL) {
      cases[2 * recipe.ordinal()] = MergedCrates.of(models, recipe, false);
      cases[2 * recipe.ordinal() + 1] = MergedCrates.of(models, recipe, true);
      ghosts[recipe.ordinal()] = models.get("slot-ghost", "case-" + Ids.of(recipe.product()));
    }
    knownSlots = new int[pads.size()];
    mergedAt = new float[knownSlots.length * Slots.COUNT];
    Arrays.fill(mergedAt, Stage.LONG_AGO);
  }

  public void tick() {
    for (int i = 0; i < pads.size(); i++) {
      Pad pad = pads.get(i);
      for (int b = 0; pad.slots() != knownSlots[i] && b < pad.builds().size(); b++) {
        Build build = pad.builds().get(b);
        if (isNew(build, Build.on(knownSlots[i]))) {
          int slot = firstSlot(build);
          mergedAt[i * Slots.COUNT + slot] = stage.now;
          effects.sparkle(
              (float) pad.slotX(slot),
              (float) pad.y + 1,
              (float) pad.slotZ(slot),
              2 + build.recipe().crates(),
              Rgb.WHITE);
        }
      }
      knownSlots[i] = pad.slots();
      for (int e = 0; e < stage.match.events.size(); e++) {
        if (stage.match.events.get(e) instanceof Event.Ripened ripe
            && ripe.at().equals(pad.spot())) {
          mergedAt[i * Slots.COUNT + firstSlot(ripe.build())] = stage.now;
        }
      }
    }
  }

  private static boolean isNew(Build build, List<Build> before) {
    for (int i = 0; i < before.size(); i++) {
      if (before.get(i).slots() == build.slots()) {
        return false;
      }
    }
    return true;
  }

  private static int firstSlot(Build build) {
    return Integer.numberOfTrailingZeros(build.slots());
  }

  public void draw(Viewpoint viewpoint) {
    for (int i = 0; i < pads.size(); i++) {
      Pad pad = pads.get(i);
      if (scene.camera().sees(reach.set((float) pad.x, (float) pad.y, (float) pad.z, 5))) {
        platform(pad);
        for (int b = 0; b < pad.builds().size(); b++) {
          Build build = pad.builds().get(b);
          merged(pad, build, stage.now - mergedAt[i * Slots.COUNT + firstSlot(build)]);
        }
        slots(pad, viewpoint);
      }
    }
  }

  private void platform(Pad pad) {
    Livery livery = Stage.livery(pad.team);
    pose.at(stage.place(pad));
    scene.plain().floor((float) pad.y).add(apron.mesh(livery));
    pose.move(0, Stage.PAD_HEIGHT, 0);
    if (pad.working()) {
      scene.add(lights.mesh(livery));
    } else {
      scene.tint(BROKEN);
    }
    scene.add(base.mesh(livery));
    scene.floor((float) pad.y + Stage.PAD_HEIGHT);
  }

  private void merged(Pad pad, Build build, float age) {
    Mesh mesh =
        cases[2 * build.recipe().ordinal() + (stage.match.isSuper(pad, build) ? 1 : 0)].mesh();
    pose.at(stage.place(pad)).move(0, Stage.PAD_HEIGHT, 0).yaw(90 * build.turns());
    if (age < SETTLE_SECONDS) {
      float size =
          1
              - 0.15f * Ease.between(age, 0, SHRINK_SECONDS)
              + 0.35f * Ease.between(age, SHRINK_SECONDS, SWELL_SECONDS)
              - 0.2f * Ease.between(age, SWELL_SECONDS, SETTLE_SECONDS);
      pose.move(mesh.bounds().x, 0, mesh.bounds().z)
          .scale(size)
          .move(-mesh.bounds().x, 0, -mesh.bounds().z);
      stage.flash(Ease.hump((age - 0.03f) / 0.16f));
    }
    scene.add(mesh);
    scene.whiten(0);
    sashes(pad, build);
    ripening.draw(pad, build, mesh);
  }

  /** The ingredient that counts in a layer is worn right round it, so it shows from any side. */
  private void sashes(Pad pad, Build build) {
    for (int layer = 0; layer < 2; layer++) {
      int first = layer * Slots.COLUMNS;
      Ingredient counted = null;
      for (int slot = first; slot < first + Slots.COLUMNS && counted == null; slot++) {
        Crate crate = pad.crate(slot);
        counted = crate != null && Slots.has(build.slots(), slot) ? crate.ingredient : null;
      }
      for (int slot = first; slot < first + Slots.COLUMNS && counted != null; slot++) {
        if (Slots.has(build.slots(), slot)) {
          stage.poseAt(pad, slot);
          ornaments.sash(counted, layer);
        }
      }
    }
  }

  /** Crates that are in no build, and the empty slots of the team's plan. */
  private void slots(Pad pad, Viewpoint viewpoint) {
    Team viewer = viewpoint.team;
    Recipe plan = viewer != null && pad.serves(viewer) ? viewer.plan : null;
    int wanted = viewer == null ? 0 : pad.planSlots(viewer);
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      Crate crate = pad.crate(slot);
      if (crate != null && pad.buildAt(slot) == null) {
        stage.poseAt(pad, slot);
        cargo.drawAtPose(crate);
      } else if (crate == null && plan != null && Slots.has(wanted, slot)) {
        stage.poseAt(pad, slot);
        scene.add(ghosts[plan.ordinal()].mesh());
      }
    }
    scene.plain();
  }
}
