package flatshade.stackmates.present.things;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.state.Pad;

/** Shows everyone how near a shut build is to turning super: it fills up, under a clock. */
final class Ripening {
  /** A build that is kicked at once never shows the clock. */
  private static final float SHOWN_FROM = 0.08f;

  private static final float NEARLY_RIPE = 0.8f;
  private static final int HAND = 0x7CF5FF;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Model fill;
  private final Model line;
  private final Model clock;
  private final Model stars;

  Ripening(Stage stage) {
    this.stage = stage;
    scene = stage.scene;
    pose = stage.pose;
    fill = stage.models.get("ripening-fill");
    line = stage.models.get("ripening-line");
    clock = stage.models.get("ripening-clock");
    stars = stage.models.get("super-stars");
  }

  /** Draws over a build, whose case has this mesh. */
  void draw(Pad pad, Build build, Mesh shut) {
    float ripeness = (float) stage.match.ripeness(pad, build);
    float height = build.slots() >> Slots.COLUMNS == 0 ? 1 : 2;
    boolean isSuper = stage.match.isSuper(pad, build);
    if (!isSuper && ripeness < SHOWN_FROM) {
      return;
    }
    if (!isSuper) {
      fillTo(pad, build, ripeness * (height - 0.1f));
    }
    pose.at(stage.place(pad))
        .move(0, Stage.PAD_HEIGHT, 0)
        .yaw(90 * build.turns())
        .move(shut.bounds().x, height, shut.bounds().z)
        .yaw(-90 * build.turns());
    if (isSuper) {
      pose.move(0, 0.2f, 0).yaw(stage.spin(140)).scale(1.5f);
      scene.add(stars.mesh());
      return;
    }
    float throb = ripeness > NEARLY_RIPE ? 0.1f * Math.abs(stage.sway(1, 0)) : 0;
    float grown = Ease.overshoot(Ease.between(ripeness, SHOWN_FROM, SHOWN_FROM + 0.02f));
    // To one side, since the HUD's bubble is overhead, and towards the camera, clear of the case
    pose.yaw(scene.camera().yaw()).pitch(scene.camera().pitch() - 90);
    pose.move(0.75f + Math.max(shut.half().x, shut.half().z), 1.5f, -0.3f);
    pose.scale(0.01f + (0.4f + throb) * grown);
    scene.add(clock.mesh());
    scene.tint(HAND).add(stage.dial(ripeness));
    scene.plain();
  }

  private void fillTo(Pad pad, Build build, float level) {
    for (int column = 0; column < Slots.COLUMNS; column++) {
      if (Slots.has(build.slots(), column)) {
        stage.poseAt(pad, column);
        pose.push().scale(1, level, 1);
        scene.add(fill.mesh());
        pose.pop();
        pose.move(0, level, 0);
        scene.add(line.mesh());
      }
    }
  }
}
