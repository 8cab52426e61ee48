package flatshade.stackmates.present.actors;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Turns;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.WeaponModels;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.things.Cargo;
import flatshade.stackmates.present.things.Ornaments;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** Draws a unit's mitts, and the weapon or the load in them. */
public final class Hands {
  /** Crates are carried a little smaller than they are. */
  static final float CARRIED_SIZE = 0.92f;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Cargo cargo;
  private final WeaponModels weapons;
  private final Ornaments ornaments;
  private final Model mitt;
  private final Model slotGlow;
  private final Model muzzleFlash;

  public Hands(Stage stage, Cargo cargo, WeaponModels weapons, Ornaments ornaments) {
    this.ornaments = ornaments;
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.cargo = cargo;
    this.weapons = weapons;
    mitt = stage.models.get("mitt");
    slotGlow = stage.models.get("slot-glow");
    muzzleFlash = stage.models.get("muzzle-flash");
  }

  /** Draws them for a body that is at the pose. */
  void draw(Puppet puppet, Unit unit) {
    Livery livery = Stage.livery(unit.team);
    Weapon weapon = unit.gone || stage.hasWon(unit) ? null : unit.weapon;
    Load load = unit.carried;
    if (load != null) {
      carry(puppet, unit, load, livery);
    } else if (weapon != null && !weapon.gun(false).look().isThrown()) {
      aim(puppet, unit, weapon, livery);
    } else {
      swing(puppet, unit, weapon, livery);
    }
  }

  private void aim(Puppet puppet, Unit unit, Weapon weapon, Livery livery) {
    Physique physique = puppet.physique();
    float size = physique.mittSize;
    float recoil = puppet.recoil(stage.now);
    pose.push().move(0.3f * size, physique.mittY + 0.14f, 0.25f + 0.3f * size - 0.2f * recoil);
    pose.pitch(-10 * recoil).scale(0.95f + 0.2f * size);
    scene.add(weapons.mesh(weapon, unit.weaponIsSuper));
    ornaments.onWeapon(unit.weaponMix);
    muzzle(puppet, 0, 0, 0.8f, 1);
    pose.pop();
    mitt(livery, 1, 0.38f * size, physique.mittY, 0.45f - 0.2f * recoil, 0, size);
    float steadying = size > 1.5f ? -physique.mittX : 0;
    mitt(livery, -1, steadying, physique.mittY, 0.72f - 0.2f * recoil, 0, size);
  }

  /** Free hands, of which one may hold a weapon ready to throw. */
  private void swing(Puppet puppet, Unit unit, @Nullable Weapon weapon, Livery livery) {
    Physique physique = puppet.physique();
    float size = physique.mittSize;
    float recoil = puppet.recoil(stage.now);
    boolean raised = unit.gone || stage.hasWon(unit) || !unit.grounded;
    float throwing = Ease.hump((stage.now - puppet.threwAt) / 0.25f);
    for (int side = -1; side <= 1; side += 2) {
      float x = side * (physique.mittX + (raised ? 0.2f : 0));
      float y = physique.mittY + (raised ? 0.55f : 0) + throwing * 0.8f;
      float z = 0.1f - side * Turns.sin(puppet.strides) * puppet.pace * 0.25f + throwing * 0.7f;
      if (weapon != null && side > 0) {
        float grown = Ease.between(stage.now - puppet.firedAt, 0.25f, 0.45f);
        pose.push().move(x + 0.15f, y + 0.62f, 0.2f).scale(grown + 0.01f);
        scene.add(weapons.mesh(weapon, unit.weaponIsSuper));
        ornaments.onWeapon(unit.weaponMix);
        pose.pop();
        mitt(livery, side, x + 0.15f, y + 0.25f + recoil * 0.5f, 0.2f + recoil * 0.6f, -70, size);
      } else {
        mitt(livery, side, x, y, z, raised ? -85 : 55 - 100 * throwing, size);
      }
    }
  }

  /** The flash at a gun's mouth, just after it has fired. */
  void muzzle(Puppet puppet, float x, float y, float z, float size) {
    if (stage.now - puppet.firedAt < 0.06f && !stage.noFlashing) {
      pose.push().move(x, y, z).scale(size);
      scene.add(muzzleFlash.mesh());
      pose.pop();
    }
  }

  void mitt(Livery livery, int side, float x, float y, float z, float pitch, float size) {
    pose.push().move(x, y, z).pitch(pitch).roll(side > 0 ? 0 : 180).scale(size);
    scene.add(mitt.mesh(livery));
    pose.pop();
  }

  /** How high above its feet a unit holds a load. */
  static float overhead(Puppet puppet) {
    float bob = Math.abs(Turns.sin(puppet.strides - 0.08f)) * 0.1f * puppet.pace;
    return (puppet.physique().reach + puppet.stilts()) * Crew.SCALE + bob;
  }

  /**
   * The load and both mitts go together, overhead or over a slot that glows; the body stays. The
   * rest of a tower stays overhead, under the load.
   */
  private void carry(Puppet puppet, Unit unit, Load load, Livery livery) {
    Pad pad = puppet.pad;
    int under = unit.tower.size();
    for (int storey = 0; storey < under; storey++) {
      pose.at(puppet.at).move(0, overhead(puppet), 0);
      climb(puppet, storey);
      cargo.drawAtPose(unit.tower.get(storey));
      if (storey == 0 && pad == null) {
        grip(livery, false);
      }
    }
    pose.at(puppet.at).move(puppet.hold.x, puppet.hold.y, puppet.hold.z);
    if (pad != null) {
      pose.yaw(90 * (int) ((puppet.facing % 360 + 405) / 90));
    } else {
      pose.move(0, -under * CARRIED_SIZE, 0);
      climb(puppet, under);
    }
    cargo.drawAtPose(load);
    if (pad != null || under == 0) {
      grip(livery, pad != null);
    }
    if (pad != null && !unit.gone) {
      stage.poseAt(pad, puppet.slot);
      scene.plain().add(slotGlow.mesh());
    }
  }

  /**
   * Takes the pose from the foot of a tower up to one of its crates, each of which tips further.
   */
  private void climb(Puppet puppet, int storey) {
    for (int i = 0; i < storey; i++) {
      pose.roll(-puppet.lean.x / 2).pitch(puppet.lean.z / 2).move(0, CARRIED_SIZE, 0);
      pose.roll(-puppet.lean.x / 2).pitch(puppet.lean.z / 2);
    }
    pose.yaw(puppet.facing)
        .move(0, 0, -0.12f)
        .pitch(-6)
        .roll(Turns.sin(puppet.strides - 0.15f * storey) * 5 * puppet.pace)
        .yaw(storey % 2 * 16 - storey * 3)
        .scale(CARRIED_SIZE);
  }

  private void grip(Livery livery, boolean snapped) {
    for (int side = -1; side <= 1; side += 2) {
      mitt(
          livery,
          side,
          side * 0.62f,
          snapped ? 0.5f : 0.2f,
          0,
          snapped ? 0 : -80,
          snapped ? 1.5f : 1.3f);
    }
  }
}
