package flatshade.stackmates.present.things;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.Flight;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.WeaponModels;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.combat.Attack;
import flatshade.stackmates.state.Shot;
import flatshade.stackmates.state.Unit;
import java.util.List;

/** Draws shots in flight, and the rings that warn where bombs will go off. */
public final class Shots {
  private static final float WARNING_SECONDS = 0.7f;
  private static final int SWARM = 12;
  private static final int YOUNG_FLAME = 0xFFE45C;
  private static final int OLD_FLAME = 0xFF5E2B;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final WeaponModels weapons;
  private final Ornaments ornaments;
  private final Flourishes effects;
  private final List<Shot> shots;
  private final Vec3 heading = new Vec3();

  private final Model warning;
  private final Model mote;

  public Shots(Stage stage, WeaponModels weapons, Ornaments ornaments, Flourishes effects) {
    this.ornaments = ornaments;
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.weapons = weapons;
    this.effects = effects;
    shots = stage.match.shots;

    mote = stage.models.get("mote");
    warning = stage.models.get("warning");
  }

  /** Whatever will explode leaves a trail. */
  public void tick() {
    for (int i = 0; i < shots.size() && stage.match.ticks % 3 == 0 && !stage.match.ended; i++) {
      Shot shot = shots.get(i);
      if (shot.gun.blast() > 0 && !shot.bomblet && shot.speed() > 0) {
        float size = shot.gun.look().isThrown() ? 0.13f : 0.26f;
        effects.puff((float) shot.previousX, (float) shot.previousY, (float) shot.previousZ, size);
      }
    }
    for (int i = 0; i < stage.match.units.size() && stage.match.ticks % 15 == 0; i++) {
      steam(stage.match.units.get(i));
    }
  }

  /** A gun that has saved up all that it can lets off steam. */
  private void steam(Unit unit) {
    Gun gun = unit.gun();
    if (gun != null
        && gun.stores() > 1
        && unit.armed()
        && !unit.cloaked
        && gun.salvo(stage.match.ticks - unit.firedTick) == gun.stores()) {
      effects.puff(
          (float) unit.x, (float) (unit.y + unit.body().height) + 0.6f, (float) unit.z, 0.22f);
    }
  }

  public void draw() {
    for (int i = 0; i < shots.size() && !stage.match.ended; i++) {
      Shot shot = shots.get(i);
      if (shot.gun.arcs() && !(shot.grounded && shot.gun.trip() > 0)) {
        warn(shot);
      }
      if (stage.sees(shot, 2)) {
        shot(shot);
      }
    }
    scene.plain();
  }

  private void warn(Shot shot) {
    float left = (shot.ticksLeft - stage.blend) / Match.TICKS_PER_SECOND;
    float blast = (float) Attack.blast(shot.gun, shot.mix.above());
    pose.at((float) shot.targetX, (float) shot.targetY + 0.07f, (float) shot.targetZ)
        .scale(blast, 1, blast);
    scene.plain().opacity(left > WARNING_SECONDS ? 0.45f : 1).add(warning.mesh());
    if (left < WARNING_SECONDS && shot.gun.stings() == 0) {
      pose.scale(1 - 0.9f * left / WARNING_SECONDS);
      scene.add(warning.mesh());
    }
  }

  /** Motes in the team's colour, each on an orbit of its own within the blast. */
  private void swarm(Shot shot, Vec3 at, float age) {
    float radius = (float) Attack.blast(shot.gun, shot.mix.above());
    for (int i = 1; i <= SWARM; i++) {
      pose.push().at(at).yaw(i * 137 + age * (420 - 18 * i));
      pose.move(
          -radius * (0.25f + 0.7f * i / SWARM), 0.7f + stage.sway(1.5f, i * 0.37f) * 0.35f, 0);
      scene.add(mote.mesh(Stage.livery(shot.team())));
      pose.pop();
    }
  }

  private void shot(Shot shot) {
    Gun gun = shot.gun;
    Livery livery = Stage.livery(shot.team());
    float age = stage.since(shot.bornTick);
    Model model = weapons.shot(gun);
    Vec3 at = stage.place(shot);
    if (shot.gun.blast() > 0) {
      stage.shadow(shot, at, 0.3f);
    }
    scene.plain();
    pose.at(at).along(heading.set((float) shot.vx, (float) shot.vy, (float) shot.vz));
    pose.push().scale(gun.blast() > 0 && !shot.bomblet ? 1.7f : 1);
    ornaments.onShot(shot.mix, shot.speed() > 0);
    pose.pop();
    if (gun.stings() > 0 && shot.grounded) {
      swarm(shot, at, age);
    }
    if (gun.flight() == Flight.RETURNING) {
      pose.yaw(age * 1300).scale(1.4f);
      scene.add(model.mesh(livery));
    } else if (gun.look().isThrown()) {
      boolean tumbles = gun.arcs() && shot.speed() > 0;
      float throb = gun.fuse() > 0 ? Math.abs(stage.sway(1.4f, 0)) * 0.25f : 0;
      pose.pitch(tumbles ? age * 540 : 0).scale(shot.bomblet ? 0.7f : 1.2f + throb);
      scene.add(model.mesh(livery));
    } else if (WeaponModels.isFlame(gun)) {
      float spent = age / (age + (float) shot.ticksLeft / Match.TICKS_PER_SECOND + 0.01f);
      pose.move(0, 0.4f * spent * spent, 0).scale(0.14f + 0.42f * Ease.hump(spent * 0.85f));
      scene.tint(Rgb.mix(YOUNG_FLAME, OLD_FLAME, (int) (100 * spent))).add(model.mesh());
    } else {
      pose.scale(1.25f);
      scene.add(model.mesh(livery));
    }
  }
}
