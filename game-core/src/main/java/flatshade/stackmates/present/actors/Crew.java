package flatshade.stackmates.present.actors;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Turns;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.Outfit;
import flatshade.stackmates.present.actors.Physique.Mood;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.present.things.Ornaments;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** Draws units: a body, a head that lags, and boots that float free. */
public final class Crew {
  /** Units are drawn a little larger than they are modelled. */
  static final float SCALE = 1.1f;

  private static final float HEAD_TILT = -20;
  private static final float HAT_HEIGHT = 0.52f;
  private static final float CLOAKED = 0.3f;
  private static final int CHILLED = 0xB8E8FF;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Hands hands;
  private final Ornaments ornaments;

  private final Model[] eyes;

  private final Model scarf;
  private final Model wing;
  private final Model teamRing;
  private final Model playerRing;
  private final Model iceBlock;
  private final Model stars;
  private final Model bubble;
  private final Model crown;
  private final Model balloon;

  /* By seat */
  private final @Nullable Model[] hats = new Model[Seat.MOST];
  private final @Nullable Model[] capes = new Model[Seat.MOST];

  public Crew(Stage stage, Hands hands, Ornaments ornaments) {
    this.ornaments = ornaments;
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    this.hands = hands;
    Models models = stage.models;

    eyes = models.each(Mood.values(), "eyes-", "", "team");

    scarf = models.get("scarf");
    wing = models.get("wing");
    teamRing = models.get("team-ring");
    playerRing = models.get("team-ring", "white");
    iceBlock = models.get("ice-block");
    stars = models.get("super-stars");
    crown = models.get("crown");
    balloon = models.get("balloon");
    bubble = models.get("bubble");
  }

  public void dress(int seat, Outfit outfit) {
    boolean painted = !outfit.paint().isEmpty();
    hats[seat] = stage.models.get("hat-" + outfit.hat(), painted ? outfit.paint() : "cream");
    capes[seat] = painted ? stage.models.get("cape", outfit.paint()) : null;
  }

  /** Draws a puppet, if it is a unit on foot. */
  public void draw(Puppet puppet, Viewpoint viewpoint) {
    if (!(puppet.actor instanceof Unit unit)
        || unit.vehicle != null
        || !stage.sees(unit, 3.5f)
        || viewpoint.misses(unit)) {
      return;
    }
    Physique physique = puppet.physique();
    ring(puppet, 0.45f + physique.mittX, viewpoint.unit == unit);
    scene
        .tint(unit.chilled() || unit.frozen() ? CHILLED : Rgb.WHITE)
        .opacity(unit.cloaked ? CLOAKED : 1);
    puppet.flash(stage);
    stand(puppet, unit, physique);
    if (unit.mix.bottom() != null) {
      // Wider than it is tall, to show past the boots from above
      pose.push().scale(1.7f, 1, 1.7f);
      ornaments.stand(unit.mix.bottom(), 0, 0, 0, 0.06f + puppet.stilts());
      pose.pop();
      pose.move(0, puppet.stilts(), 0);
    }
    feet(puppet, unit, physique);
    pose.move(
        0,
        Math.abs(Turns.sin(puppet.strides)) * 0.08f * puppet.pace
            + stage.sway(0.5f, unit.id * 0.3f) * 0.015f,
        0);
    pose.pitch(8 * puppet.pace).roll(puppet.bank / 2).yaw(puppet.aim - puppet.facing);
    pose.pitch(-20 * Ease.hump((stage.now - puppet.hurtAt) / 0.25f) - 5 * puppet.recoil(stage.now));
    bust(puppet, unit, puppet.headYaw - puppet.aim);
    hands.draw(puppet, unit);
    conditions(puppet, unit);
  }

  /**
   * Marks the ground under a unit or vehicle in its team's colour, or white for the player's own.
   */
  void ring(Puppet puppet, float size, boolean own) {
    float ground = stage.groundUnder(puppet.actor, puppet.at).y;
    pose.at(puppet.at.x, ground, puppet.at.z).scale(size * SCALE * puppet.size(stage.now));
    scene.plain().floor(ground);
    if (!puppet.actor.gone) {
      scene.add((own ? playerRing : teamRing).mesh(Stage.livery(puppet.actor.team)));
    }
  }

  /** Poses the whole figure: hopping for joy, tumbling, hovering, squashed. */
  private void stand(Puppet puppet, Unit unit, Physique physique) {
    float tumble =
        unit.gone ? Ease.between(stage.now - puppet.goneAt, 0, Puppet.TUMBLE_SECONDS) : 0;
    float lift =
        Ease.hump(tumble * 0.8f) * 1.2f + Ease.hump((stage.now - puppet.cheeredAt) / 0.3f) * 0.25f;
    if (stage.hasWon(unit)) {
      lift += Math.abs(stage.sway(1.1f, unit.id * 0.17f)) * 0.6f;
    }
    if (physique.wings) {
      lift += 0.3f + stage.sway(0.8f, 0) * 0.06f;
    }
    pose.at(puppet.at.x, puppet.at.y + lift, puppet.at.z).yaw(puppet.facing + tumble * 300);
    pose.scale(SCALE * puppet.size(stage.now) * (unit.isSuper ? 1.12f : 1));
    pose.stretch(puppet.tallness(stage.now)).pitch(-55 * tumble);
  }

  private void feet(Puppet puppet, Unit unit, Physique physique) {
    Model foot = physique.foot;
    if (physique.footX == 0) {
      pose.push().move(0, 0.21f, 0);
      if (physique.wings) {
        pose.scale(1, (unit.flying ? 1.9f : 0.8f) + stage.sway(9, 0) * 0.15f, 1);
      } else {
        pose.pitch(puppet.strides * 360 * puppet.pace);
      }
      scene.add(foot.mesh());
      pose.pop();
      return;
    }
    float kick = Ease.hump((stage.now - puppet.kickedAt) / 0.24f);
    for (int side = -1; side <= 1; side += 2) {
      float step = side * (unit.grounded ? Turns.sin(puppet.strides) * puppet.pace : 0.7f);
      float raised = Math.max(0, side * Turns.cos(puppet.strides)) * puppet.pace * 0.18f;
      float swing = side > 0 ? kick : 0;
      pose.push().move(side * physique.footX, raised + swing * 0.4f, step * 0.26f + swing * 0.85f);
      pose.yaw(side * 8).pitch(-step * 28 - swing * 60).scale(physique.footSize + swing * 0.9f);
      scene.add(foot.mesh());
      pose.pop();
    }
  }

  /** Draws the body and head at the pose. */
  void bust(Puppet puppet, Unit unit, float headTurn) {
    Physique physique = puppet.physique();
    Livery livery = Stage.livery(unit.team);
    scene.add(physique.body.mesh(livery));
    Seat seat = stage.match.seatOf(unit);
    Model cape = seat == null ? null : capes[seat.index];
    Model hat = seat == null ? null : hats[seat.index];
    if (cape != null) {
      scene.add(cape.mesh());
    }
    if (physique.scarf) {
      pose.push()
          .move(0, 0.88f, -0.15f)
          .yaw(25 - 25 * puppet.pace + stage.sway(4, 0) * 16 * puppet.pace);
      pose.pitch(-35 * (1 - puppet.pace));
      scene.add(scarf.mesh(livery));
      pose.pop();
    }
    for (int side = 0; side < 2 && physique.wings; side++) {
      float flap = stage.sway(unit.flying ? 6 : 1.2f, 0) * (unit.flying ? 28 : 9);
      pose.push().move(0, 0.8f, -0.3f).pitch(-20).yaw(180 * side).move(0.25f, 0, 0).roll(flap);
      scene.add(wing.mesh(livery));
      pose.pop();
    }
    pose.push()
        .move(0, physique.headY, physique.headZ)
        .yaw(headTurn)
        .pitch(HEAD_TILT - 6 * puppet.pace);
    pose.scale(physique.headSize);
    scene.add(physique.head.mesh(livery));
    scene.add(eyes[mood(puppet, unit).ordinal()].mesh());
    if (hat != null && unit.carried == null) {
      pose.move(0, HAT_HEIGHT, 0);
      scene.add(hat.mesh());
      pose.move(0, -HAT_HEIGHT / 4, 0);
    }
    if (unit.carried == null) {
      ornaments.stand(
          unit.mix.top(), 0, 0.58f / physique.headSize, -0.05f, 0.7f / physique.headSize);
    }
    if (unit.body().boss) {
      pose.move(0, 0.85f + stage.sway(0.8f, 0) * 0.05f, 0).pitch(12).scale(1.3f);
      scene.add(crown.mesh());
    }
    pose.pop();
  }

  private Mood mood(Puppet puppet, Unit unit) {
    float now = stage.now;
    if (unit.gone || now - puppet.hurtAt < 0.3f) {
      return Mood.DAZED;
    }
    if (stage.match.ended) {
      return stage.hasWon(unit) ? Mood.HAPPY : Mood.WORRIED;
    }
    if (now - Math.max(puppet.firedAt, puppet.kickedAt) < 0.8f) {
      return Mood.CROSS;
    }
    if (unit.frozen() || unit.burning() || unit.health * 3 < unit.maxHealth) {
      return Mood.WORRIED;
    }
    if (unit.carried != null || now - puppet.cheeredAt < 1) {
      return Mood.HAPPY;
    }
    float blinkEvery = 2 + unit.id * 7 % 10 * 0.3f;
    return now % blinkEvery > blinkEvery - 0.12f ? Mood.SHUT : puppet.physique().mood;
  }

  private void conditions(Puppet puppet, Unit unit) {
    scene.plain();
    pose.at(puppet.at).move(0, puppet.stilts(), 0);
    if (unit.frozen()) {
      scene.add(iceBlock.mesh());
    } else if (unit.shielded()) {
      scene.add(bubble.mesh());
    }
    if (unit.guest) {
      pose.push()
          .yaw(puppet.facing)
          .move(0.55f, 0.6f, 0.1f)
          .pitch(-18 * puppet.pace)
          .roll(stage.sway(0.5f, 0) * 5 - 6);
      scene.add(balloon.mesh(Stage.livery(unit.team)));
      pose.pop();
    }
    if (unit.isSuper && !unit.cloaked) {
      pose.move(0, 1, 0).yaw(stage.spin(140)).scale(1.3f);
      scene.add(stars.mesh());
    }
  }
}
