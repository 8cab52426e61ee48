package flatshade.stackmates.present.actors;

import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import org.jspecify.annotations.Nullable;

/** A kind of vehicle's models, and where its driver, muzzle, cargo and wheels go. */
final class Rig {
  final Model hull;
  final Model turret;
  final @Nullable Model leg;

  /** What spins about the vertical while it is driven. */
  final @Nullable Model rotor;

  final float scale;
  final float gunnerY;
  final float gunnerZ;
  final float gunnerSize;
  final float seatY;
  final float seatZ;
  final float seatSize;
  final float muzzleX;
  final float muzzleY;
  final float muzzleZ;
  final float cargoY;
  final float cargoZ;
  final float lean;

  /** For each, its place across and along, and its size. */
  final float[] wheels;

  Rig(VehicleType.Look look, Models models) {
    turret = models.get(look.model(), "-turret", "team");
    hull = models.get(look.model(), "", "team");
    leg = look.walks() ? models.get(look.legs(), "", "team") : null;
    rotor =
        models.has(look.model().text() + "-rotor")
            ? models.get(look.model(), "-rotor", "team")
            : null;
    gunnerY = look.gunnerSeat().get(0).floatValue();
    gunnerZ = look.gunnerSeat().get(1).floatValue();
    gunnerSize = look.gunnerSeat().get(2).floatValue();
    scale = (float) look.scale();
    seatY = look.seat().get(0).floatValue();
    seatZ = look.seat().get(1).floatValue();
    seatSize = look.seat().get(2).floatValue();
    muzzleX = look.muzzle().get(0).floatValue();
    muzzleY = look.muzzle().get(1).floatValue();
    muzzleZ = look.muzzle().get(2).floatValue();
    cargoY = look.rack().get(0).floatValue();
    cargoZ = look.rack().get(1).floatValue();
    lean = (float) look.lean();
    wheels = new float[look.wheels().size()];
    for (int i = 0; i < wheels.length; i++) {
      wheels[i] = look.wheels().get(i).floatValue();
    }
  }
}
