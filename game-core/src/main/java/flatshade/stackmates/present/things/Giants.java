package flatshade.stackmates.present.things;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Row;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Word;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Occluder;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Blow;
import flatshade.stackmates.state.Structure;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Draws a mission's giants, and the rings of the blows that are coming. Any model can be a giant.
 * One that has a "-tier" stands on a pile of those, which shrinks with its health, and one that has
 * an "-arm" raises a pair of them before each blow.
 */
public final class Giants {
  private static final int MOST_TIERS = 4;
  private static final float TIER_HEIGHT = 1;
  private static final int DAZED_TINT = 0xFFE9A8;

  private static final class Look {
    final Model body;
    final @Nullable Model tier;
    final @Nullable Model arm;

    Look(Models models, Word name) {
      boolean own = models.has(name.text() + "-giant");
      body = models.get(name, own ? "-giant" : "", "team");
      tier = models.has(name.text() + "-tier") ? models.get(name, "-tier", "team") : null;
      arm = models.has(name.text() + "-arm") ? models.get(name, "-arm", "team") : null;
    }
  }

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Map<String, Look> looks = new HashMap<>();
  private final Model ring;
  private final Model fill;
  private final Model shield;
  private final Model stars;

  /**
   * @throws flatshade.engine.BadInput with the row's line, if a giant's model is not there
   */
  public Giants(Stage stage) {
    this.stage = stage;
    scene = stage.scene;
    pose = stage.pose;
    for (Row row : Row.all(stage.match.arena.rows(), "giant")) {
      Word name = new Word(Ids.of(row.text(0)), row);
      looks.put(name.text(), new Look(stage.models, name));
    }
    ring = stage.models.get("blow-ring");
    fill = stage.models.get("blow-fill");
    shield = stage.models.get("base-shield");
    stars = stage.models.get("super-stars");
  }

  public void draw(Viewpoint viewpoint) {
    Match match = stage.match;
    for (int i = 0; i < match.structures.size(); i++) {
      Structure giant = match.structures.get(i);
      if (giant.boss && !giant.wrecked && stage.sees(giant, 10)) {
        giant(giant, viewpoint);
      }
    }
    for (int i = 0; i < match.blows.size() && !match.ended; i++) {
      Blow blow = match.blows.get(i);
      float radius = (float) blow.radius;
      float filled = Math.max(0.05f, ripeness(blow));
      pose.at((float) blow.x, (float) blow.y + 0.1f + i * 0.002f, (float) blow.z);
      scene.plain().floor((float) blow.y);
      pose.scale(radius, 1, radius);
      scene.add(ring.mesh());
      pose.move(0, 0.01f, 0).scale(filled, 1, filled);
      scene.add(fill.mesh());
    }
  }

  /** From 0 as a blow is warned of to 1 as it lands. */
  private float ripeness(Blow blow) {
    float ticks = stage.since(blow.warnedTick) * Match.TICKS_PER_SECOND;
    return Ease.between(ticks, 0, blow.dueTick - blow.warnedTick);
  }

  /** How far it has wound up: slowly to the top, and then down at once. */
  private float windUp(Structure giant) {
    float most = 0;
    for (int i = 0; i < stage.match.blows.size(); i++) {
      Blow blow = stage.match.blows.get(i);
      most = blow.by == giant ? Math.max(most, ripeness(blow)) : most;
    }
    return Ease.between(most, 0, 0.6f) - Ease.between(most, 0.9f, 1);
  }

  private void giant(Structure giant, Viewpoint viewpoint) {
    Look look = requireNonNull(looks.get(giant.name));
    Livery livery = Stage.livery(giant.team);
    Mesh body = look.body.mesh(livery);
    boolean dazed = giant.isDazed(stage.match.ticks);
    float windUp = windUp(giant);
    float jolt = 1 - Ease.between(stage.since(giant.hurtTick), 0, 0.12f);
    Vec3 at = stage.place(giant);
    stage.shadow(giant, at, 2.6f);

    // It keeps its face near enough to the camera to be read, and glances at the player.
    Vec3 player = viewpoint.subject;
    float front = Viewpoint.YAW + 180;
    double glance = Angle.signed(Angle.heading(player.x - at.x, player.z - at.z) - front);
    pose.at(at).yaw(front + 50 * Turns.sin((float) glance / 360));
    pose.pitch(dazed ? -14 : -8 * windUp)
        .roll(stage.sway(dazed ? 1.1f : 0.3f, 0) * (dazed ? 8 : 2));
    pose.stretch(giant.grounded ? 1 - 0.12f * windUp - 0.02f * jolt : 1.15f);
    scene.opacity(hides(at, player, glance) ? Occluder.FADED : 1);
    scene.tint(dazed ? DAZED_TINT : Rgb.WHITE);
    stage.flash(0.15f * jolt);

    int tiers = look.tier == null ? 0 : 1 + (giant.health - 1) * MOST_TIERS / giant.maxHealth;
    for (int i = 0; look.tier != null && i < tiers; i++) {
      pose.push().yaw(i * 97 + stage.sway(0.4f, i * 0.2f) * 5);
      scene.add(look.tier.mesh(livery));
      pose.pop();
      pose.move(0, TIER_HEIGHT, 0);
    }
    float size = (float) giant.radius / Math.max(body.half().x, body.half().y / 1.4f);
    pose.push().scale(look.arm == null ? size : 1);
    scene.add(body);
    pose.pop();
    for (int side = -1; look.arm != null && side <= 1; side += 2) {
      pose.push().move(side * 1.75f, look.tier == null ? 2.6f : 0.5f, 0);
      pose.roll(side * (dazed ? 8 : 22 + 110 * windUp + 5 * stage.sway(0.5f, 0)));
      scene.add(look.arm.mesh(livery));
      pose.pop();
    }

    scene.plain();
    if (dazed) {
      pose.at(at).move(0, (float) giant.height, 0).yaw(stage.spin(200)).scale(3.5f);
      scene.add(stars.mesh());
    } else if (giant.armour == 100) {
      pose.at(at).yaw(stage.spin(20)).scale(2.3f, 2.8f, 2.3f);
      scene.add(shield.mesh(livery));
    }
  }

  /** Whether the player stands close behind it, as the camera sees them. */
  private static boolean hides(Vec3 giant, Vec3 player, double glance) {
    return Math.abs(glance) > 145 && Numbers.length(player.x - giant.x, player.z - giant.z) < 6;
  }
}
