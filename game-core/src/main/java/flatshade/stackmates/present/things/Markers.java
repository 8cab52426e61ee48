package flatshade.stackmates.present.things;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.rules.combat.Aim;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import java.util.List;

/**
 * Draws what only one player sees: their aim, where a throw will land, their orders and their goal.
 */
public final class Markers {
  private static final int ARC_DOTS = 9;
  private static final float ARC_RISE = 1.6f;
  private static final int ATTACK = 0xFF5E2B;
  private static final int HOLD = 0x7CF5FF;
  private static final float LIFT = 0.07f;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Vec3 point = new Vec3();
  private final Model target;
  private final Model reticle;
  private final Model dot;
  private final Model beacon;
  private final Model glow;

  public Markers(Stage stage) {
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    target = stage.models.get("target");
    reticle = stage.models.get("reticle");
    dot = stage.models.get("dot");
    beacon = stage.models.get("beacon");
    glow = stage.models.get("slot-glow");
  }

  public void draw(Viewpoint viewpoint) {
    if (stage.match.ended) {
      return;
    }
    Unit unit = viewpoint.unit;
    if (unit != null && !unit.gone) {
      aim(unit, viewpoint);
      orders(unit.team.units, unit);
    }
    if (viewpoint.hasBeacon) {
      mark(target, viewpoint.beacon, 1, Flourishes.GOLD);
      pose.at(viewpoint.beacon).move(0, 2.4f + Math.abs(stage.sway(0.8f, 0)) * 0.4f, 0);
      scene.plain().add(beacon.mesh());
    }
    scene.plain();
  }

  private void aim(Unit unit, Viewpoint viewpoint) {
    Gun gun = unit.gun();
    if (unit.carried != null) {
      if (viewpoint.showsThrow) {
        landing(unit, stage.match.landing(unit), 2.4f);
      }
    } else if (viewpoint.showsAim && gun != null && unit.armed()) {
      Aim aim = stage.match.aim(unit);
      Actor victim = aim.target;
      if (gun.arcs()) {
        landing(unit, aim, 1.3f);
      } else if (victim != null) {
        mark(reticle, stage.place(victim), (float) victim.radius + 0.65f, ATTACK);
      } else {
        sightLine(unit, aim);
      }
    }
  }

  /** A few dots on the ground, the way that the gun points. */
  private void sightLine(Unit unit, Aim aim) {
    Actor body = unit.body();
    pose.at(stage.place(body)).move(0, LIFT, 0);
    pose.along(point.set((float) (aim.x - body.x), 0, (float) (aim.z - body.z)))
        .move(0, 0, 1.2f + (float) body.radius);
    for (int i = 0; i < 4; i++) {
      pose.move(0, 0, 0.6f).push().scale(1 - 0.15f * i, 0.2f, 1 - 0.15f * i);
      scene.plain().add(dot.mesh());
      pose.pop();
    }
  }

  private void landing(Unit unit, Aim aim, float fromHeight) {
    Vec3 to = stage.raise(point.set((float) aim.x, (float) aim.y, (float) aim.z));
    Pad pad = aim.pad;
    if (pad != null && aim.slot >= 0) {
      stage.poseAt(pad, aim.slot);
      scene.plain().add(glow.mesh());
    } else {
      mark(target, to, 0.7f, Rgb.WHITE);
    }
    Vec3 from = stage.place(unit);
    for (int i = 1; i < ARC_DOTS; i++) {
      float t = (float) i / ARC_DOTS;
      float height = Ease.mix(from.y + fromHeight, to.y, t) + ARC_RISE * Ease.hump(t);
      pose.at(Ease.mix(from.x, to.x, t), height, Ease.mix(from.z, to.z, t));
      scene.add(dot.mesh());
    }
  }

  private void orders(List<Unit> team, Unit player) {
    for (int i = 0; i < team.size(); i++) {
      Order order = team.get(i) == player ? Order.FREE : team.get(i).order;
      Actor victim = order.target();
      if (order.kind() == Order.Kind.ATTACK && victim != null) {
        if (victim.alive() && stage.match.sees(player.team, victim)) {
          mark(reticle, stage.place(victim), (float) victim.radius * 1.4f + 0.8f, ATTACK);
        }
      } else if (order.kind() == Order.Kind.ATTACK || order.kind() == Order.Kind.HOLD) {
        double ground = stage.match.terrain().groundAt(order.x(), player.y + 3, order.z());
        mark(
            reticle,
            point.set(
                (float) order.x(), (float) Math.max(ground, Stage.VOID_LEVEL), (float) order.z()),
            0.8f,
            order.kind() == Order.Kind.HOLD ? HOLD : ATTACK);
      }
    }
  }

  private void mark(Model model, Vec3 at, float size, int colour) {
    pose.at(at).move(0, LIFT, 0).yaw(stage.spin(50)).scale(size);
    scene.plain().tint(colour).add(model.mesh());
  }
}
