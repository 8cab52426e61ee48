package flatshade.stackmates.view;

import flatshade.engine.scene.Mesh;
import java.util.Arrays;
import org.joml.Vector3f;

/** Something that fades, for each viewpoint, while it stands between the camera and the player. */
final class Occluder {
  static final float FADED = 0.35f;

  private static final float FADE_SECONDS = 0.18f;

  /** The height on a unit that must stay in view; what hides only its feet does not fade. */
  private static final float CHEST = 0.85f;

  private static final float MARGIN = 0.15f;

  private final Vector3f centre = new Vector3f();
  private final Vector3f half = new Vector3f();
  private final float[] opacity = new float[Viewpoint.MOST];
  private boolean placed;

  /** Takes its box from a mesh at a point, turned and scaled. Only the first call counts. */
  void place(Mesh mesh, float x, float y, float z, float yaw, float scale) {
    if (placed) {
      return;
    }
    placed = true;
    float sin = Ease.wave(yaw / 360);
    float cos = Ease.wave(yaw / 360 + 0.25f);
    Vector3f middle = mesh.centre();
    Vector3f size = mesh.half();
    centre.set(middle.x * cos + middle.z * sin, middle.y, middle.z * cos - middle.x * sin);
    centre.mul(scale).add(x, y, z);
    sin = Math.abs(sin);
    cos = Math.abs(cos);
    half.set(size.x * cos + size.z * sin, size.y, size.z * cos + size.x * sin).mul(scale);
    Arrays.fill(opacity, 1);
  }

  /** Moves the fade on by a frame, and gives the opacity. */
  float opacity(Viewpoint viewpoint, float seconds) {
    float step = (hides(viewpoint) ? -seconds : seconds) / FADE_SECONDS;
    int i = viewpoint.index;
    opacity[i] = Math.max(FADED, Math.min(1, opacity[i] + step));
    return opacity[i];
  }

  /** Whether the line from the player up to the camera crosses the box. */
  private boolean hides(Viewpoint viewpoint) {
    Vector3f player = viewpoint.subject;
    float chest = player.y + CHEST;
    if (!viewpoint.hasSubject || centre.y + half.y < chest + 0.4f) {
      return false;
    }
    Vector3f eye = viewpoint.camera().eye();
    float enter = 0;
    float leave = 1;
    for (int axis = 0; axis < 3; axis++) {
      float from = axis == 1 ? chest : player.get(axis);
      float span = eye.get(axis) - from;
      float near = (centre.get(axis) - half.get(axis) - MARGIN - from) / span;
      float far = (centre.get(axis) + half.get(axis) + MARGIN - from) / span;
      enter = Math.max(enter, Math.min(near, far));
      leave = Math.min(leave, Math.max(near, far));
    }
    // The line must stay inside for a while: grazing the roof of what one stands behind is no loss.
    return leave - enter > 0.02f;
  }
}
