package flatshade.stackmates.present.things;

import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;

/** The flag of a base or a post, which waves in two parts. */
final class Flag {
  private final Stage stage;
  private final Model cloth;
  private final Model tip;

  Flag(Stage stage) {
    this.stage = stage;
    cloth = stage.models.get("flag");
    tip = stage.models.get("flag-tip");
  }

  /** Flies it from the pose, broadside to the camera. */
  void fly(Livery livery) {
    stage.pose.yaw(Viewpoint.YAW - 180 + stage.sway(0.6f, 0) * 9);
    stage.scene.add(cloth.mesh(livery));
    stage.pose.move(0.9f, 0, 0).yaw(stage.sway(0.6f, -0.2f) * 28);
    stage.scene.add(tip.mesh(livery));
  }
}
