package flatshade.stackmates.view.actors;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Turns;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.match.Vehicle;
import flatshade.stackmates.tables.VehicleType;
import flatshade.stackmates.view.models.Livery;
import flatshade.stackmates.view.models.Model;
import flatshade.stackmates.view.stage.Stage;
import flatshade.stackmates.view.stage.Viewpoint;
import flatshade.stackmates.view.things.Cargo;

/** Draws vehicles, with their drivers and cargo. */
public final class Fleet {
  private static final float WHEEL_RADIUS = 0.42f;
  private static final float STRIDE = 2.6f;

  /** How each type is put together. A type with no wheels and no tracks walks. */
  private enum Rig {
    // seat y, z, size; muzzle x, y, z; cargo y, z; lean; wheels as x, z, size
    TUG(1.2f, -0.08f, 0.8f, 0, 1.45f, 2, 0.9f, -1.3f, 0),
    DINGHY(0.5f, -0.15f, 0.95f, 0, 1, 1, 1.05f, -0.95f, 1.2f, 0, 0.85f, 0.95f, 0, -0.65f, 1.05f),
    RUNABOUT(
        0.42f, -0.2f, 0.92f, 0, 0.9f, 1.3f, 1.76f, -1, -0.3f, 0.85f, 0.8f, 0.95f, -0.85f, 0.8f,
        0.95f, 0.9f, -0.7f, 1.24f, -0.9f, -0.7f, 1.24f),
    GANTRY(1.78f, 0, 0.8f, 1.1f, 1.85f, 1.3f, 1.5f, -1, 0);

    final float seatY;
    final float seatZ;
    final float seatSize;
    final float muzzleX;
    final float muzzleY;
    final float muzzleZ;
    final float cargoY;
    final float cargoZ;
    final float lean;

    @SuppressWarnings("ImmutableEnumChecker") // Only read.
    final float[] wheels;

    Rig(
        float seatY,
        float seatZ,
        float seatSize,
        float muzzleX,
        float muzzleY,
        float muzzleZ,
        float cargoY,
        float cargoZ,
        float lean,
        float... wheels) {
      this.seatY = seatY;
      this.seatZ = seatZ;
      this.seatSize = seatSize;
      this.muzzleX = muzzleX;
      this.muzzleY = muzzleY;
      this.muzzleZ = muzzleZ;
      this.cargoY = cargoY;
      this.cargoZ = cargoZ;
      this.lean = lean;
      this.wheels = wheels;
    }
  }

  private final Rig[] rigs = Rig.values();
  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Crew crew;
  private final Hands hands;
  private final Cargo cargo;
  private final Model[] hulls;
  private final Model[] turrets;
  private final Model wheel;
  private final Model leg;
  private final Model stars;

  public Fleet(Stage stage, Crew crew, Hands hands, Cargo cargo) {
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.crew = crew;
    this.hands = hands;
    this.cargo = cargo;
    hulls = stage.models.each(VehicleType.values(), "", "", "team");
    turrets = stage.models.each(VehicleType.values(), "", "-turret", "team");
    wheel = stage.models.get("wheel");
    leg = stage.models.get("gantry-leg");
    stars = stage.models.get("super-stars");
  }

  /** Draws a puppet, if it is a vehicle. */
  public void draw(Puppet puppet, Viewpoint viewpoint, Puppets puppets) {
    if (!(puppet.actor instanceof Vehicle vehicle) || !stage.sees(vehicle, 5)) {
      return;
    }
    int type = vehicle.type().ordinal();
    Rig rig = rigs[type];
    Livery livery = Stage.livery(vehicle.team());
    Unit driver = vehicle.driver();
    float size = (float) (vehicle.radius() / vehicle.type().radius());
    boolean own = driver != null && driver == viewpoint.unit;
    crew.ring(puppet, size + 1.3f * (float) vehicle.radius(), own);
    stage.flash(puppet.whiteness(stage.now) * 0.6f);
    pose.at(puppet.at).yaw(puppet.facing).scale(size * puppet.size(stage.now));
    pose.stretch(puppet.tallness(stage.now)).roll(puppet.bank * rig.lean);
    runningGear(puppet, rig, livery);
    float rumble = driver == null ? 0 : stage.sway(7, 0) * 0.012f;
    float stomp =
        rig == Rig.GANTRY ? Math.abs(Turns.sin(puppet.strides / STRIDE)) * 0.14f * puppet.pace : 0;
    pose.move(0, rumble + stomp, 0);
    scene.add(hulls[type].mesh(livery));
    for (int i = 0; i < vehicle.cargo().size(); i++) {
      boolean pair = vehicle.type().cargo() > 1;
      pose.push()
          .move(pair ? (i % 2 - 0.5f) * 0.74f : 0, rig.cargoY + (i >> 1) * 0.7f, rig.cargoZ)
          .scale(0.7f);
      cargo.drawAtPose(vehicle.cargo().get(i));
      pose.pop();
    }
    if (vehicle.isSuper()) {
      pose.push().move(0, 1.5f, 0).yaw(stage.now * 140).scale(2.2f);
      scene.add(stars.mesh());
      pose.pop();
    }
    Puppet seated = driver == null ? puppet : puppets.of(driver);
    float turn = puppet.aim - puppet.facing;
    boolean swivels = rig.wheels.length == 0;
    pose.push().yaw(turn).move(0, 0, -0.2f * seated.recoil(stage.now));
    scene.add(turrets[type].mesh(livery));
    for (int side = rig.muzzleX == 0 ? 1 : -1; side <= 1; side += 2) {
      hands.muzzle(seated, side * rig.muzzleX, rig.muzzleY, rig.muzzleZ, 1.4f);
    }
    pose.pop();
    if (driver != null) {
      pose.yaw(swivels ? turn : 0).move(0, rig.seatY, rig.seatZ).scale(rig.seatSize);
      crew.bust(seated, driver, swivels ? 0 : turn);
      hands.mitt(livery, 1, 0.44f, 0.8f, 0.5f, 10, 1);
      hands.mitt(livery, -1, -0.44f, 0.8f, 0.5f, 10, 1);
    }
    scene.plain();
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
    for (int side = -1; side <= 1 && rig == Rig.GANTRY; side += 2) {
      float step = side * Turns.sin(puppet.strides / STRIDE) * puppet.pace;
      float raised = Math.max(0, side * Turns.cos(puppet.strides / STRIDE)) * puppet.pace;
      pose.push().move(side * 0.6f, 1.45f + raised * 0.35f, 0).pitch(-step * 32).move(0, -1.45f, 0);
      scene.add(leg.mesh(livery));
      pose.pop();
    }
  }
}
