package flatshade.stackmates.present.stage;

import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/**
 * One person's window on a match: a camera that follows a unit or the action, and their markers.
 */
public final class Viewpoint {
  /** The heading of "up" on the screen, in degrees. The camera never turns. */
  public static final float YAW = -30;

  /** The most viewpoints that a view has. */
  public static final int MOST = 4;

  private static final float PITCH = 48;
  private static final float FIELD_OF_VIEW = 28;

  /** Far enough that a gun's whole range shows below the player, where the screen shows least. */
  private static final float DISTANCE = 33;

  /** A viewport narrower than this backs away, to show that range at its sides too. */
  private static final float NARROWEST = 1.15f;

  /** The diagonal, in cells, of an arena that would just fill a wide view. */
  private static final float SURVEYED_AT_USUAL_DISTANCE = 26;

  /**
   * What is near looks larger, so a survey looks this share of the diagonal short of the middle.
   */
  private static final float NEARER = 0.04f;

  private static final float FOLLOW_LAG = 0.1f;
  private static final float WATCH_LAG = 0.7f;
  private static final float WATCH_SECONDS = 5;
  private static final float SHAKE_SECONDS = 0.15f;
  private static final float SHAKE_RANGE = 14;

  final int index;

  /** The feet of the unit that must stay in view, if {@link #hasSubject}. */
  public final Vec3 subject = new Vec3();

  boolean hasSubject;
  public @Nullable Unit unit;
  public @Nullable Team team;

  /** Whether it stands back to show the whole arena, while it has no unit to follow. */
  public boolean surveys;

  public boolean showsThrow;
  public boolean showsAim;
  public boolean hasBeacon;
  public final Vec3 beacon = new Vec3();

  final Stage stage;
  private final Camera camera = new Camera();
  private final Opening opening;
  private final Vec3 focus = new Vec3();
  private final Vec3 shaken = new Vec3();
  private @Nullable Unit watched;
  private float watchedSince;
  private boolean placed;
  private float aspect;
  private float shake;
  private float shakenAt;

  public Viewpoint(Stage stage, int index) {
    this.stage = stage;
    this.index = index;
    opening = new Opening(stage);
    subject.set(
        (float) stage.match.teams.get(0).home.x(), 0, (float) stage.match.teams.get(0).home.z());
    focus.set(subject);
    fit(16 / 9f);
  }

  /**
   * Says whose window this is.
   *
   * @param newUnit whom to follow. With none, the camera stays put while the team is in the match,
   *     and otherwise seeks out the action.
   * @param newTeam whose secrets to show; none shows everyone's
   */
  public void follow(@Nullable Unit newUnit, @Nullable Team newTeam) {
    unit = newUnit;
    team = newTeam;
  }

  /** Shows where the unit's gun points, and the arc of a throw that is being lined up. */
  public void showAim(boolean gun, boolean arcOfThrow) {
    showsAim = gun;
    showsThrow = arcOfThrow;
  }

  /** Marks a place to go to, until {@link #hideBeacon}. */
  public void showBeacon(double x, double y, double z) {
    hasBeacon = true;
    beacon.set((float) x, (float) y, (float) z);
  }

  public void hideBeacon() {
    hasBeacon = false;
  }

  public Camera camera() {
    return camera;
  }

  /** Whether a cloaked unit is hidden from this window. */
  public boolean misses(Unit other) {
    return other.cloaked && team != null && !team.out && !stage.match.sees(team, other);
  }

  /** How far a point in the air lies from the player's line of sight to their own unit. */
  public float clearance(float x, float y, float z) {
    if (unit == null) {
      return Float.MAX_VALUE;
    }
    Vec3 eye = camera.eye();
    float along = Math.max(0, (y - subject.y - 1) / (eye.y - subject.y));
    float east = Ease.mix(subject.x, eye.x, along) - x;
    float north = Ease.mix(subject.z, eye.z, along) - z;
    return (float) Math.sqrt(east * east + north * north);
  }

  public void shake(float x, float z, float strength) {
    float felt =
        strength
            * (1 - Ease.between((float) Numbers.length(focus.x - x, focus.z - z), 3, SHAKE_RANGE));
    if (felt > trembling()) {
      shake = felt;
      shakenAt = stage.now;
    }
  }

  private float trembling() {
    return stage.reducedMotion
        ? 0
        : shake * (1 - Ease.between(stage.now - shakenAt, 0, SHAKE_SECONDS));
  }

  public void advance() {
    Unit followed = unit != null || (team != null && !team.out) ? unit : watch();
    hasSubject = followed != null;
    if (followed != null) {
      Actor body = followed.body();
      subject.set(stage.place(body));
    }
    float lag = unit != null ? FOLLOW_LAG : WATCH_LAG;
    float share = placed ? Ease.catchUp(stage.elapsed, lag) : 1;
    // Height follows slowly, so that a jump does not rock the picture.
    focus.y =
        Ease.mix(
            focus.y, Math.max(0, subject.y), placed ? Ease.catchUp(stage.elapsed, WATCH_LAG) : 1);
    focus.x = Ease.mix(focus.x, subject.x, share);
    focus.z = Ease.mix(focus.z, subject.z, share);
    placed = unit != null || stage.now > 0;
    opening.advance(unit);
    aim();
  }

  /** Stays with one unit for a while, and then moves to whoever has been in a fight most lately. */
  private @Nullable Unit watch() {
    Unit best = watched == null || watched.gone ? null : watched;
    if (best == null || stage.now - watchedSince > WATCH_SECONDS) {
      Match match = stage.match;
      for (int i = 0; i < match.units.size(); i++) {
        Unit other = match.units.get(i);
        if (best == null || latestFight(other) > latestFight(best) + Match.TICKS_PER_SECOND) {
          best = other;
        }
      }
      watchedSince = best == watched ? watchedSince : stage.now;
      watched = best;
    }
    return best;
  }

  private static int latestFight(Unit unit) {
    return Math.max(unit.firedTick, unit.body().hurtTick);
  }

  /** Suits the camera to a viewport's width over its height. */
  public void fit(float newAspect) {
    if (newAspect != aspect) {
      aspect = newAspect;
      aim();
    }
  }

  /** Sets a camera's lens, and its distance as a share of the usual. */
  static void suit(Camera camera, float aspect, float zoom) {
    camera
        .lens(FIELD_OF_VIEW, aspect)
        .orbit(YAW, PITCH, zoom * DISTANCE * Math.max(1, NARROWEST / aspect));
  }

  private void survey() {
    Bounds all = stage.match.arena.bounds();
    float diagonal = (float) Numbers.length(all.width(), all.depth());
    suit(camera, aspect, diagonal / SURVEYED_AT_USUAL_DISTANCE);
    camera.lookAt(
        shaken.set(
            (float) (all.west() + all.east()) / 2,
            0,
            (float) (all.south() + all.north()) / 2 - diagonal * NEARER));
  }

  private void aim() {
    if (surveys && unit == null) {
      survey();
      return;
    }
    float tremble = trembling();
    float opened = opening.share();
    if (opened > 0) {
      opening.frame(aspect);
    }
    suit(camera, aspect, Ease.mix(1, opening.zoom, opened));
    shaken.set(focus).add(focus, -opened).add(opening.focus, opened);
    if (tremble > 0) {
      shaken.x += tremble * Turns.sin(stage.now * 23);
      shaken.y += tremble * Turns.sin(stage.now * 31);
    }
    camera.lookAt(shaken);
  }
}
