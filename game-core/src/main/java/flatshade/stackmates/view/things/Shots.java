package flatshade.stackmates.view.things;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Shot;
import flatshade.stackmates.tables.Gun;
import flatshade.stackmates.view.effects.Effects;
import flatshade.stackmates.view.models.Livery;
import flatshade.stackmates.view.models.Model;
import flatshade.stackmates.view.models.WeaponModels;
import flatshade.stackmates.view.stage.Ease;
import flatshade.stackmates.view.stage.Stage;
import java.util.List;

/** Draws shots in flight, and the rings that warn where bombs will go off. */
public final class Shots {
  private static final float WARNING_SECONDS = 0.7f;
  private static final int YOUNG_FLAME = 0xFFE45C;
  private static final int OLD_FLAME = 0xFF5E2B;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final WeaponModels weapons;
  private final Effects effects;
  private final List<Shot> shots;
  private final Vec3 heading = new Vec3();
  private final Model tracer;
  private final Model icicle;
  private final Model rocket;
  private final Model fireball;
  private final Model warning;

  public Shots(Stage stage, WeaponModels weapons, Effects effects) {
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.weapons = weapons;
    this.effects = effects;
    shots = stage.match.shots();
    tracer = stage.models.get("tracer");
    icicle = stage.models.get("icicle");
    rocket = stage.models.get("rocket");
    fireball = stage.models.get("fireball");
    warning = stage.models.get("warning");
  }

  /** Whatever will explode leaves a trail. */
  public void tick() {
    for (int i = 0; i < shots.size() && stage.match.ticks() % 3 == 0 && !stage.match.ended(); i++) {
      Shot shot = shots.get(i);
      if (shot.gun().blast() > 0 && !shot.bomblet() && shot.speed() > 0) {
        float size = shot.gun().style() == Gun.Style.ROCKET ? 0.26f : 0.13f;
        effects.puff(
            (float) shot.previousX(), (float) shot.previousY(), (float) shot.previousZ(), size);
      }
    }
  }

  public void draw() {
    for (int i = 0; i < shots.size() && !stage.match.ended(); i++) {
      Shot shot = shots.get(i);
      if (shot.gun().style().flight() == Gun.Flight.ARC) {
        warn(shot);
      }
      if (stage.sees(shot, 2)) {
        shot(shot);
      }
    }
    scene.plain();
  }

  private void warn(Shot shot) {
    float left = (shot.ticksLeft() - stage.blend) / Match.TICKS_PER_SECOND;
    float blast = (float) shot.gun().blast();
    pose.at((float) shot.targetX(), (float) shot.targetY() + 0.07f, (float) shot.targetZ())
        .scale(blast, 1, blast);
    scene.plain().opacity(left > WARNING_SECONDS ? 0.45f : 1).add(warning.mesh());
    if (left < WARNING_SECONDS) {
      pose.scale(1 - 0.9f * left / WARNING_SECONDS);
      scene.add(warning.mesh());
    }
  }

  private void shot(Shot shot) {
    Gun.Style style = shot.gun().style();
    Livery livery = Stage.livery(shot.team());
    float age = stage.since(shot.bornTick());
    Mesh missile = weapons.missile(shot.gun());
    Vec3 at = stage.place(shot);
    if (shot.gun().blast() > 0) {
      stage.shadow(shot, at, 0.3f);
    }
    scene.plain();
    pose.at(at).along(heading.set((float) shot.vx(), (float) shot.vy(), (float) shot.vz()));
    if (missile != null) {
      boolean tumbles = style != Gun.Style.HOMING && shot.speed() > 0;
      float throb = style == Gun.Style.FUSE ? Math.abs(stage.sway(1.4f, 0)) * 0.25f : 0;
      pose.pitch(tumbles ? age * 540 : 0).scale(shot.bomblet() ? 0.7f : 1.2f + throb);
      scene.add(missile);
    } else if (style == Gun.Style.FLAME) {
      float spent = age / (age + (float) shot.ticksLeft() / Match.TICKS_PER_SECOND + 0.01f);
      pose.move(0, 0.4f * spent * spent, 0).scale(0.14f + 0.42f * Ease.hump(spent * 0.85f));
      scene.tint(Rgb.mix(YOUNG_FLAME, OLD_FLAME, (int) (100 * spent))).add(fireball.mesh());
    } else {
      pose.scale(1.25f);
      scene.add(
          (style == Gun.Style.ROCKET ? rocket : style == Gun.Style.FREEZE ? icicle : tracer)
              .mesh(livery));
    }
  }
}
