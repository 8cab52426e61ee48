package flatshade.stackmates.present.actors;

import static java.util.Objects.requireNonNull;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Turns;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.present.things.Cargo;
import flatshade.stackmates.present.things.Ornaments;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.LinkedHashMap;
import java.util.Map;

/** Draws vehicles, with their drivers and cargo. */
public final class Fleet {
  private static final float WHEEL_RADIUS = 0.42f;
  private static final float STRIDE = 2.6f;

  /** The water is drawn this far below where the rules have it. */
  private static final float DRAUGHT = 0.6f;

  private final Map<String, Rig> rigs = new LinkedHashMap<>();
  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Crew crew;
  private final Hands hands;
  private final Cargo cargo;
  private final Ornaments ornaments;

  private final Model wheel;

  private final Model stars;

  public Fleet(Stage stage, Crew crew, Hands hands, Cargo cargo, Ornaments ornaments) {
    this.ornaments = ornaments;
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.crew = crew;
    this.hands = hands;
    this.cargo = cargo;
    for (VehicleType type : stage.match.content.vehicles) {
      rigs.put(type.id(), new Rig(type.look(), stage.models));
    }
    wheel = stage.models.get("wheel");

    stars = stage.models.get("super-stars");
  }

  /** Draws a puppet, if it is a vehicle. */
  public void draw(Puppet puppet, Viewpoint viewpoint, Puppets puppets) {
    if (!(puppet.actor instanceof Vehicle vehicle) || !stage.sees(vehicle, 5)) {
      return;
    }
    Rig rig = requireNonNull(rigs.get(vehicle.type.id()));
    Livery livery = Stage.livery(vehicle.team);
    Unit driver = vehicle.driver;

    boolean own = viewpoint.unit != null && viewpoint.unit.vehicle == vehicle;
    crew.ring(puppet, 1 + 1.3f * (float) vehicle.radius, own);
    puppet.flash(stage);
    boolean afloat = stage.match.isAfloat(vehicle);
    pose.at(puppet.at)
        .move(0, afloat ? stage.sway(0.7f, 0) * 0.04f - DRAUGHT : 0, 0)
        .yaw(puppet.facing)
        .scale(rig.scale * puppet.size(stage.now));
    pose.stretch(puppet.tallness(stage.now)).roll(puppet.bank * rig.lean);
    pose.pitch(vehicle.isFlying() ? 12 * puppet.pace : 0);
    float track = (float) vehicle.radius / rig.scale + 0.2f;
    for (int corner = 0; corner < 4; corner++) {
      float across = corner % 2 == 0 ? track : -track;
      ornaments.stand(vehicle.mix.bottom(), across, 0, corner < 2 ? 0.9f : -0.9f, 0.75f);
    }
    pose.move(0, puppet.stilts(), 0);
    runningGear(puppet, rig, livery);
    float rumble = driver == null ? 0 : stage.sway(7, 0) * 0.012f;
    float stomp =
        rig.leg != null ? Math.abs(Turns.sin(puppet.strides / STRIDE)) * 0.14f * puppet.pace : 0;
    pose.move(0, rumble + stomp, 0);
    scene.add(rig.hull.mesh(livery));
    if (rig.rotor != null) {
      pose.push().yaw(driver == null ? 30 : stage.now * 1100);
      scene.add(rig.rotor.mesh(livery));
      pose.pop();
    }
    freight(vehicle, rig);
    if (vehicle.isSuper) {
      pose.push().move(0, 1.5f, 0).yaw(stage.spin(140)).scale(2.2f);
      scene.add(stars.mesh());
      pose.pop();
    }
    turretAndRiders(puppet, vehicle, rig, puppets);
    scene.plain();
  }

  private void freight(Vehicle vehicle, Rig rig) {
    for (int i = 0; i < vehicle.cargo.size(); i++) {
      boolean pair = vehicle.type.cargo() > 1;
      pose.push()
          .move(pair ? (i % 2 - 0.5f) * 0.74f : 0, rig.cargoY + (i >> 1) * 0.7f, rig.cargoZ)
          .scale(0.7f);
      cargo.drawAtPose(vehicle.cargo.get(i));
      pose.pop();
    }
  }

  /** Leaves the pose in the driver's seat. */
  private void turretAndRiders(Puppet puppet, Vehicle vehicle, Rig rig, Puppets puppets) {
    Unit driver = vehicle.driver;
    float turn = puppet.aim - puppet.facing;
    boolean twoSeater = vehicle.type.gunners() != null;
    boolean swivels =
        rig.wheels.length == 0 && rig.rotor == null && !twoSeater && !vehicle.floats();
    Unit firer = twoSeater ? vehicle.gunner : driver;
    Puppet seated = firer == null ? puppet : puppets.of(firer);
    pose.push()
        .move(0, 0, twoSeater ? rig.gunnerZ : 0)
        .yaw(turn)
        .move(0, 0, -0.2f * seated.recoil(stage.now));
    scene.add(rig.turret.mesh(Stage.livery(vehicle.team)));
    for (int side = rig.muzzleX == 0 ? 1 : -1; side <= 1; side += 2) {
      hands.muzzle(seated, side * rig.muzzleX, rig.muzzleY, rig.muzzleZ, 1.4f);
      ornaments.stand(
          vehicle.mix.top(), side * rig.muzzleX, rig.muzzleY + 0.15f, 0.7f * rig.muzzleZ, 0.85f);
    }
    if (vehicle.gunner != null) {
      pose.move(0, rig.gunnerY, 0).scale(rig.gunnerSize);
      rider(seated, vehicle.gunner, 0);
    }
    pose.pop();
    if (driver != null) {
      pose.yaw(swivels ? turn : 0).move(0, rig.seatY, rig.seatZ).scale(rig.seatSize);
      rider(puppets.of(driver), driver, swivels || twoSeater ? 0 : turn);
    }
  }

  private void rider(Puppet puppet, Unit unit, float headTurn) {
    Livery livery = Stage.livery(unit.team);
    crew.bust(puppet, unit, headTurn);
    hands.mitt(livery, 1, 0.44f, 0.8f, 0.5f, 10, 1);
    hands.mitt(livery, -1, -0.44f, 0.8f, 0.5f, 10, 1);
  }

  private void runningGear(Puppet puppet, Rig rig, Livery livery) {
    for (int i = 0; i < rig.wheels.length; i += 3) {
      float radius = WHEEL_RADIUS * rig.wheels[i + 2];
      pose.push()
          .move(rig.wheels[i], radius, rig.wheels[i + 1])
          .yaw(rig.wheels[i + 1] > 0 ? -puppet.bank : 0);
      pose.pitch(puppet.strides / radius / Pose.DEGREE).scale(rig.wheels[i + 2]);
      scene.add(wheel.mesh());
      pose.pop();
    }
    for (int side = -1; side <= 1 && rig.leg != null; side += 2) {
      float step = side * Turns.sin(puppet.strides / STRIDE) * puppet.pace;
      float raised = Math.max(0, side * Turns.cos(puppet.strides / STRIDE)) * puppet.pace;
      pose.push().move(side * 0.6f, 1.45f + raised * 0.35f, 0).pitch(-step * 32).move(0, -1.45f, 0);
      scene.add(rig.leg.mesh(livery));
      pose.pop();
    }
  }
}
