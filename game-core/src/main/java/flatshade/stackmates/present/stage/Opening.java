package flatshade.stackmates.present.stage;

import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Position;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/**
 * The shot that a player's match opens on: their unit, pad and drop zone clear of the HUD, with as
 * much land round them as can be had. It is held until they set off, or could shoot or be shot at.
 */
final class Opening {
  private static final float SETTING_OFF = 2;
  private static final float EASE_SECONDS = 1.1f;
  private static final float HURRIED_SECONDS = 0.25f;

  /** The fastest vehicle cannot come from here into range while the camera hurries. */
  private static final double DANGER_RANGE = Gun.MAX_RANGE + 6;

  /** A drop zone further than this from the pad would not fit in the picture. */
  private static final double FURTHEST_DROP = 16;

  private static final float PAD_REACH = 1.8f;

  // The shots that are tried: a grid of places round the pad, each at a few distances
  private static final float STEP = 1;
  private static final int STEPS = 9;
  private static final float[] ZOOMS = {0.75f, 0.87f, 1, 1.15f};
  private static final int LAND_SAMPLES = 6;

  /** What a screen's width under the HUD costs, against a screen full of sea. */
  private static final float HIDDEN_COST = 30;

  /** Where the camera looks, and its distance as a share of the usual. */
  final Vec3 focus = new Vec3();

  float zoom = 1;

  private final Stage stage;
  private final Camera trial = new Camera();
  private final Vec3 point = new Vec3();
  private final Vec3 start = new Vec3();

  /** The pad, or the drop zone of a team whose pad is far from home. */
  private @Nullable Position pad;

  private @Nullable Site drop;
  private boolean begun;
  private boolean held;
  private float left;
  private float framedAspect;

  Opening(Stage stage) {
    this.stage = stage;
    begun = stage.match.ticks > Match.TICKS_PER_SECOND;
  }

  /** How much of the camera it has, from 1 down to 0. */
  float share() {
    return left * left * (3 - 2 * left);
  }

  void advance(@Nullable Unit player) {
    if (!begun) {
      begun = true;
      begin(player);
    }
    if (left > 0) {
      boolean hurried = player == null || isInDanger(player);
      held &= player != null && !hurried && player.distanceTo(start.x, start.z) < SETTING_OFF;
      float seconds = hurried ? HURRIED_SECONDS : EASE_SECONDS;
      left = held ? 1 : Math.max(0, left - stage.elapsed / seconds);
    }
  }

  private void begin(@Nullable Unit player) {
    Position own = player == null ? null : workplace(player);
    if (player == null || own == null || isInDanger(player)) {
      return;
    }
    pad = own;
    start.set(stage.place(player));
    double nearest = FURTHEST_DROP;
    for (Site site : stage.match.sites) {
      if (site.kind == Site.Kind.DROP && site.distanceTo(own) < nearest) {
        nearest = site.distanceTo(own);
        drop = site;
      }
    }
    held = player.distanceTo(own) < FURTHEST_DROP;
    left = held ? 1 : 0;
  }

  private @Nullable Position workplace(Unit player) {
    Pad own = player.team.pad;
    for (Site site : stage.match.sites) {
      if (own != null
          && own.team == null
          && site.kind == Site.Kind.DROP
          && site.owner == player.team
          && player.distanceTo(own) >= FURTHEST_DROP) {
        return site;
      }
    }
    return own;
  }

  /** Whoever carries crates could set a turret down. */
  private boolean isInDanger(Unit player) {
    for (int i = 0; i < stage.match.units.size(); i++) {
      Unit other = stage.match.units.get(i);
      if (other.isEnemyOf(player.team)
          && (other.gun() != null || other.carried != null)
          && other.distanceTo(player) < DANGER_RANGE) {
        return true;
      }
    }
    return player.gun() != null;
  }

  /** Chooses the shot for a viewport, unless it has done so already. */
  void frame(float aspect) {
    if (pad == null || aspect == framedAspect) {
      return;
    }
    framedAspect = aspect;
    float least = Float.MAX_VALUE;
    for (float each : ZOOMS) {
      Viewpoint.suit(trial, aspect, each);
      for (int east = -STEPS; east <= STEPS; east++) {
        for (int north = -STEPS; north <= STEPS; north++) {
          trial.lookAt(
              point.set((float) pad.x + east * STEP, start.y, (float) pad.z + north * STEP));
          float cost = HIDDEN_COST * hidden(pad) + offCentre(pad) / 10;
          if (cost < least && (cost += sea()) < least) {
            least = cost;
            zoom = each;
            focus.set(trial.focus());
          }
        }
      }
    }
  }

  private float offCentre(Position subject) {
    trial.project(point.set((float) subject.x, (float) subject.y, (float) subject.z));
    return Math.abs(point.x - 0.5f) + Math.abs(point.y - 0.5f);
  }

  /** How far what must be seen lies under the HUD or off the screen, in screens. */
  private float hidden(Position own) {
    float most = Math.max(hidden(start.x, start.y, start.z), hidden(start.x, start.y + 2, start.z));
    most = Math.max(most, hidden(own, PAD_REACH));
    return drop == null ? most : Math.max(most, hidden(drop, (float) drop.radius()));
  }

  private float hidden(Position middle, float reach) {
    float most = 0;
    for (int eighth = 0; eighth < 8; eighth++) {
      float x = (float) middle.x + reach * Turns.sin(eighth / 8f);
      float z = (float) middle.z + reach * Turns.cos(eighth / 8f);
      most = Math.max(most, hidden(x, (float) middle.y, z));
    }
    return most;
  }

  /** A tall view has its HUD in rows above and below, and a wide one in its corners too. */
  private float hidden(float x, float y, float z) {
    trial.project(point.set(x, y, z));
    boolean tall = framedAspect < 1;
    float across = Math.abs(point.x - 0.5f) - (tall ? 0.46f : 0.31f);
    float down = Math.abs(point.y - 0.48f) - (tall ? 0.19f : 0.27f);
    return Math.max(0, Math.max(across, down));
  }

  /** The share of the picture that has no ground in it. */
  private float sea() {
    int wet = 0;
    for (int across = 0; across < LAND_SAMPLES; across++) {
      for (int down = 0; down < LAND_SAMPLES; down++) {
        trial.unproject(
            (across + 0.5f) / LAND_SAMPLES, (down + 0.5f) / LAND_SAMPLES, start.y, point);
        double ground = stage.match.terrain().groundAt(point.x, start.y + 4, point.z);
        wet += ground > Stage.VOID_LEVEL ? 0 : 1;
      }
    }
    return (float) wet / (LAND_SAMPLES * LAND_SAMPLES);
  }
}
