package flatshade.stackmates.present.stage;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;

/** Something that fades, for each viewpoint, while it stands between the camera and the player. */
public final class Occluder {
  public static final float FADED = 0.35f;

  private static final float FADE_SECONDS = 0.18f;

  /** The height on a unit that must stay in view; what hides only its feet does not fade. */
  private static final float CHEST = 0.85f;

  private static final float MARGIN = 0.15f;

  /** Cells across for each cell up, along the flattest line of sight in a view. */
  private static final float MOST_LEAN = 1.5f;

  private final Vec3 centre = new Vec3();
  private final Vec3 half = new Vec3();

  /** How much opacity it has lost, for each viewpoint. */
  private final float[] lost = new float[Viewpoint.MOST];

  /**
   * The part of the line of sight, from 0 to 1, that is within the box on the axes tried so far.
   */
  private float enter;

  private float leave;

  public Occluder(Mesh mesh, Pose pose) {
    follow(mesh, pose);
  }

  /** Call whenever it has moved. */
  public void follow(Mesh mesh, Pose pose) {
    pose.place(mesh.bounds(), centre);
    pose.enclose(mesh.half(), half);
  }

  /** Moves the fade on by a frame, and gives its opacity to the scene's next meshes. */
  public void fade(Scene scene, Viewpoint viewpoint) {
    int i = viewpoint.index;
    boolean hides = hides(viewpoint);
    if (!hides && lost[i] == 0) {
      scene.opacity(1);
      return;
    }
    float step = viewpoint.stage.elapsed / FADE_SECONDS;
    lost[i] = hides ? Math.min(1 - FADED, lost[i] + step) : Math.max(0, lost[i] - step);
    scene.opacity(1 - lost[i]);
  }

  /** Whether the line from the player up to the camera crosses the box. */
  private boolean hides(Viewpoint viewpoint) {
    Vec3 player = viewpoint.subject;
    float chest = player.y + CHEST;
    if (!viewpoint.hasSubject || centre.y + half.y < chest + 0.4f) {
      return false;
    }
    Vec3 eye = viewpoint.camera().eye();
    // Most things are too far off for a line as steep as this to meet them.
    float range = (centre.y + half.y - chest + 2 * MARGIN) * MOST_LEAN;
    if (Math.abs(centre.x - player.x) > half.x + range
        || Math.abs(centre.z - player.z) > half.z + range) {
      return false;
    }
    enter = 0;
    leave = 1;
    clip(centre.x - player.x, half.x, eye.x - player.x);
    clip(centre.y - chest, half.y, eye.y - chest);
    clip(centre.z - player.z, half.z, eye.z - player.z);
    // The line must stay inside for a while: grazing the roof of what one stands behind is no loss.
    return leave - enter > 0.02f;
  }

  private void clip(float middle, float reach, float span) {
    float near = (middle - reach - MARGIN) / span;
    float far = (middle + reach + MARGIN) / span;
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
  }
}
