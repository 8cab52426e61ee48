package flatshade.stackmates.present.things;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Structure;

/** Draws a base that is about to rally: its shield, its siren, and the ring to get out of. */
public final class RallyRings {
  /** Tall enough to show where the ring runs under a terrace. */
  private static final float FENCE_HEIGHT = 1.8f;

  private static final float RAISING_SECONDS = 0.25f;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Model ring;
  private final Model fill;
  private final Model fence;
  private final Model shield;
  private final Model siren;

  public RallyRings(Stage stage) {
    this.stage = stage;
    scene = stage.scene;
    pose = stage.pose;
    ring = stage.models.get("rally-ring");
    fill = stage.models.get("rally-fill");
    fence = stage.models.get("rally-fence");
    shield = stage.models.get("base-shield");
    siren = stage.models.get("siren");
  }

  public void draw() {
    Match match = stage.match;
    for (int i = 0; i < match.structures.size() && !match.ended; i++) {
      Structure base = match.structures.get(i);
      if (base.rallyTick > match.ticks && stage.sees(base, (float) match.balance.rallyRange + 2)) {
        warn(base, (float) match.balance.rallyRange, match.balance.rallyWarningTicks);
      }
    }
  }

  private void warn(Structure base, float range, int warningTicks) {
    Livery livery = Stage.livery(base.team);
    float age = stage.since(base.rallyTick - warningTicks);
    float filled = range * Ease.between(age * Match.TICKS_PER_SECOND, 0, warningTicks);
    float raised = 0.01f + Ease.overshoot(Ease.between(age, 0, RAISING_SECONDS));
    scene.plain().floor((float) base.y);
    standOn(base, 0.09f).yaw(stage.spin(8)).scale(range, 1, range);
    scene.add(ring.mesh(livery));
    pose.scale(1, FENCE_HEIGHT * raised, 1);
    scene.add(fence.mesh(livery));
    standOn(base, 0.08f).scale(filled, 1, filled);
    scene.add(fill.mesh(livery));
    standOn(base, 0).yaw(stage.spin(30)).scale(2 * raised);
    scene.add(shield.mesh(livery));
    standOn(base, 3.05f).yaw(stage.spin(300)).scale(1.3f * raised);
    scene.add(siren.mesh());
  }

  private Pose standOn(Structure base, float height) {
    return pose.at((float) base.x, (float) base.y + height, (float) base.z);
  }
}
