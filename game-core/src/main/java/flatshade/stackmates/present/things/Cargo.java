package flatshade.stackmates.present.things;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.models.WeaponModels;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Occluder;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Token;
import org.jspecify.annotations.Nullable;

/** Draws what lies about or flies: crates, parachutes, the modes' tokens and pickups. */
public final class Cargo {
  private static final int ORANGE = 0xFF8A2B;
  private static final float CANOPY_HEIGHT = 3;

  /** How far a parachute and its shadow reach, beyond twice the height that it has to fall. */
  private static final float PARACHUTE_REACH = 8;

  private static final int FADING_TICKS = 4 * Match.TICKS_PER_SECOND;

  private static final int MOST_SPILLED = 12;
  private static final float SPILL_SECONDS = 0.36f;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final WeaponModels weapons;
  private final Ornaments ornaments;

  /** The crates that were last spilled, and how high each was held. */
  private final @Nullable Load[] spilled = new Load[MOST_SPILLED];

  private final float[] spilledFrom = new float[MOST_SPILLED];
  private final int[] spilledTick = new int[MOST_SPILLED];
  private int spills;

  private final Model crate;
  private final Model superCrate;
  private final Model parachute;
  private final Model target;
  private final Model halo;
  private final Model[] tokens;
  private final Model health;
  private final Model ammo;

  public Cargo(Stage stage, WeaponModels weapons, Ornaments ornaments) {
    this.ornaments = ornaments;
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.weapons = weapons;
    Models models = stage.models;
    crate = models.get("crate");
    superCrate = models.get("super-crate");
    parachute = models.get("parachute", "orange");
    target = models.get("target");
    halo = models.get("halo");
    tokens = models.each(Token.Kind.values(), "", "", "team");
    health = models.get("first-aid");
    ammo = models.get("ammo-box");
  }

  /** The rules drop a tower at its carrier's feet; this has it topple from overhead. */
  public void spill(int carrier) {
    float height = 1.8f;
    for (int i = 0; i < stage.match.crates.size(); i++) {
      Crate each = stage.match.crates.get(i);
      if (each.stateTick == stage.match.ticks
          && each.handler != null
          && each.handler.id == carrier) {
        spills = (spills + 1) % MOST_SPILLED;
        spilled[spills] = each;
        spilledTick[spills] = each.stateTick;
        spilledFrom[spills] = height++;
      }
    }
  }

  private void topple(Load load, float age) {
    for (int i = 0; i < MOST_SPILLED && age < SPILL_SECONDS; i++) {
      if (spilled[i] == load && spilledTick[i] == load.stateTick) {
        float fallen = age / SPILL_SECONDS;
        pose.move(0, 0.5f + spilledFrom[i] * (1 - fallen * fallen), 0);
        pose.roll((i % 2 == 0 ? 360 : -360) * fallen).move(0, -0.5f, 0);
      }
    }
  }

  private static @Nullable Ingredient ingredient(Load load) {
    return load instanceof Crate box ? box.ingredient : null;
  }

  public void draw(Viewpoint viewpoint) {
    Match match = stage.match;
    for (int i = 0; i < match.crates.size(); i++) {
      load(match.crates.get(i), viewpoint);
    }
    for (int i = 0; i < match.tokens.size(); i++) {
      load(match.tokens.get(i), viewpoint);
    }
    for (int i = 0; i < match.pickups.size(); i++) {
      pickup(match.pickups.get(i));
    }
  }

  /** Draws a load with the middle of its underside at the pose. */
  public void drawAtPose(Load load) {
    if (load instanceof Token token) {
      float hurry =
          token.fuse == 0 ? 0 : 1 - Ease.between(token.fuse, 0, 8 * Match.TICKS_PER_SECOND);
      float throb = Math.abs(stage.sway(hurry > 0.6f ? 1.4f : 0.7f, 0)) * hurry;
      pose.push().scale(1 + 0.2f * throb);
      scene.add(tokens[token.kind.ordinal()].mesh(Stage.livery(token.team)));
      pose.pop();
    } else if (load instanceof Crate box && box.ingredient != null) {
      scene.add(ornaments.models.of(box.ingredient).crate().mesh());
    } else {
      scene.add((load instanceof Crate box && box.isSuper ? superCrate : crate).mesh());
    }
  }

  private void load(Load load, Viewpoint viewpoint) {
    Load.State state = load.state;
    if (state == Load.State.FALLING
        && stage.sees(load, 2 * (float) (load.y - load.landingY) + PARACHUTE_REACH)) {
      parachute(load, viewpoint);
    } else if ((state == Load.State.LOOSE || state == Load.State.THROWN) && stage.sees(load, 3)) {
      float age = stage.since(load.stateTick);
      Vec3 at = stage.place(load);
      stage.shadow(load, at, 0.75f);
      pose.at(at).yaw(load instanceof Crate ? askew(load) : stage.yaw(load));
      if (load instanceof Crate && load.grounded) {
        // One that has only been dropped on a pad lies on its edge, unlike one that is stacked.
        float onPad = Ease.between(at.y - (float) load.y, 0, Stage.PAD_HEIGHT);
        pose.move(0, 0.16f * onPad, 0).yaw(45 * onPad).pitch(20 * onPad);
      }
      if (state == Load.State.THROWN) {
        pose.move(0, 0.5f, 0).pitch(age * 420).move(0, -0.5f, 0);
      } else {
        topple(load, age);
        pose.stretch(Ease.mix(0.7f, 1, Ease.overshoot(Ease.between(age, 0, 0.22f))));
        pose.move(
            0,
            load instanceof Token && load.speed() > 0.2 ? Math.abs(Turns.sin(age * 2)) * 0.2f : 0,
            0);
      }
      drawAtPose(load);
      if (state == Load.State.LOOSE && ingredient(load) != null) {
        pose.yaw(stage.spin(70));
        float bob = 0.07f * stage.sway(0.7f, load.id * 0.2f);
        ornaments.stand(ingredient(load), 0, 1.2f + bob, 0, 0.7f * Ease.between(age, -0.01f, 0.3f));
      }
    }
  }

  /** Crates lie a little out of line, each in its own way. */
  private static float askew(Load load) {
    return load.id * 37 % 29 - 14;
  }

  private void parachute(Load load, Viewpoint viewpoint) {
    Vec3 at = stage.place(load);
    float x = at.x;
    float y = at.y;
    float z = at.z;
    float ground = (float) load.landingY;
    float fallen = stage.since(load.stateTick) * Match.TICKS_PER_SECOND / Crate.FALL_TICKS;
    pose.at(x, ground + 0.05f, z).yaw(stage.spin(20)).scale(0.9f);
    scene.plain().floor(ground).add(target.mesh());
    pose.at(x, ground + 0.06f, z).scale(0.72f);
    scene.tint(ORANGE).add(stage.dial(fallen));
    float swing = 8 * (1 - Ease.between(fallen, 0.8f, 1));
    float opened = Ease.overshoot(Ease.between(fallen, 0, 0.14f));
    pose.at(x, y + CANOPY_HEIGHT, z).roll(stage.sway(0.6f, load.id * 0.3f) * swing);
    pose.yaw(askew(load)).move(0, -CANOPY_HEIGHT, 0).scale(opened + 0.01f);
    scene.plain();
    drawAtPose(load);
    pose.move(0, 1, 0).scale(0.9f, 0.85f, 0.9f).move(0, -1, 0);
    float clearance = viewpoint.clearance(x, y + CANOPY_HEIGHT, z);
    scene.opacity(Ease.mix(Occluder.FADED, 1, Ease.between(clearance, 1.1f, 1.6f)));
    Ingredient ingredient = ingredient(load);
    scene.add(
        (ingredient == null ? parachute : ornaments.models.of(ingredient).parachute()).mesh());
    scene.plain();
  }

  private void pickup(Pickup pickup) {
    if (!stage.sees(pickup, 2)) {
      return;
    }
    float size = 0.3f + 0.7f * Ease.between(pickup.ticksLeft, 0, FADING_TICKS);
    Vec3 at = stage.place(pickup);
    stage.shadow(pickup, at, 0.45f * size);
    scene.add(halo.mesh());
    pose.at(at).move(0, 0.6f + stage.sway(0.7f, pickup.id * 0.2f) * 0.1f, 0);
    pose.yaw(60 + stage.spin(110)).pitch(-14).scale(1.25f * size);
    Weapon weapon = pickup.weapon;
    if (weapon != null) {
      scene.add(weapons.mesh(weapon, pickup.isSuper));
      ornaments.onWeapon(pickup.mix);
    } else {
      scene.add((pickup.kind == Pickup.Kind.HEALTH ? health : ammo).mesh());
    }
  }
}
