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
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** Draws a unit's mitts, and the weapon or the load in them. */
public final class Hands {
  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Cargo cargo;
  private final WeaponModels weapons;
  private final Model mitt;
  private final Model slotGlow;
  private final Model muzzleFlash;

  public Hands(Stage stage, Cargo cargo, WeaponModels weapons) {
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
      carry(puppet, load, livery);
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

  /** The load and both mitts go together, overhead or over a slot that glows; the body stays. */
  private void carry(Puppet puppet, Load load, Livery livery) {
    boolean snapped = puppet.pad != null;
    pose.at(puppet.at).move(puppet.hold.x, puppet.hold.y, puppet.hold.z);
    if (snapped) {
      pose.yaw(90 * (int) ((puppet.facing % 360 + 405) / 90));
    } else {
      pose.yaw(puppet.facing)
          .move(0, 0, -0.12f)
          .pitch(-6)
          .roll(Turns.sin(puppet.strides) * 5 * puppet.pace);
      pose.scale(0.92f);
    }
    cargo.drawAtPose(load);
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
    if (puppet.pad != null && !puppet.actor.gone) {
      stage.poseAt(puppet.pad, puppet.slot);
      scene.plain().add(slotGlow.mesh());
    }
  }
}
