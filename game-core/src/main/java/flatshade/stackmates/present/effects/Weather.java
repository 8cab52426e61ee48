package flatshade.stackmates.present.effects;

import flatshade.engine.math.Rng;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Stage;

/**
 * Snow, petals or embers. Each flake has a fixed place in a square that repeats, so the camera
 * moves through them.
 */
public final class Weather {
  private static final int FLAKES = 36;
  private static final float SPAN = 30;
  private static final float HEIGHT = 8;

  private final Stage stage;
  private final Model flake;

  public Weather(Stage stage) {
    this.stage = stage;
    flake = stage.models.get("flake", Integer.toHexString(stage.theme.weather() & Rgb.WHITE));
  }

  public void draw() {
    if (stage.theme.weather() < 0 || stage.reducedMotion) {
      return;
    }
    Vec3 focus = stage.scene.camera().focus();
    for (int i = 0; i < FLAKES; i++) {
      float drift = stage.now * 0.5f + stage.sway(0.3f, i * 0.37f) * 0.4f;
      float x = wrap(Rng.mix(i) % 997 + drift - focus.x, SPAN);
      float y = HEIGHT / 2 + wrap(i * 1.7f - stage.now * 1.3f, HEIGHT);
      float z = wrap(Rng.mix(~i) % 991 - focus.z, SPAN);
      stage.pose.at(focus.x + x, y, focus.z + z).scale(0.07f);
      stage.scene.add(flake.mesh());
    }
  }

  /** Into the span whose middle is 0. */
  private static float wrap(float value, float span) {
    return (value % span + span) % span - span / 2;
  }
}
