package flatshade.engine.scene;

import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A perspective camera that orbits a point, in a left-handed world: X east, Y up, Z north. Screen
 * positions run from 0 to 1, from the top left of its viewport.
 */
public final class Camera {
  private static final float NEAR_SHARE = 0.2f;
  private static final float FAR_SHARE = 8;

  private final Matrix4f viewProjection = new Matrix4f();
  private final Matrix4f view = new Matrix4f();
  private final Vector3f focus = new Vector3f();
  private final Vector3f eye = new Vector3f();
  private final Vector3f scratch = new Vector3f();
  private float yaw;
  private float pitch;
  private float distance;
  private float halfHeight;
  private float halfWidth;

  /** Sets the vertical field of view, in degrees, and the viewport's width over its height. */
  public Camera lens(float fieldOfView, float aspect) {
    halfHeight = (float) Math.tan(fieldOfView * Pose.DEGREE / 2);
    halfWidth = halfHeight * aspect;
    return this;
  }

  /** Sets the heading (0 north, 90 east), the angle down, and the distance from the focus. */
  public Camera orbit(float yawDegrees, float pitchDegrees, float cells) {
    yaw = yawDegrees;
    pitch = pitchDegrees;
    distance = cells;
    return this;
  }

  /** Looks at a point, with the lens and orbit last set. */
  public void lookAt(float x, float y, float z) {
    focus.set(x, y, z);
    view.translation(0, 0, distance).rotateX(-pitch * Pose.DEGREE).rotateY(-yaw * Pose.DEGREE);
    view.translate(-x, -y, -z);
    eye.set(x - view.m02() * distance, y - view.m12() * distance, z - view.m22() * distance);
    float near = distance * NEAR_SHARE;
    float width = halfWidth * near;
    float height = halfHeight * near;
    viewProjection.setFrustumLH(-width, width, -height, height, near, distance * FAR_SHARE);
    viewProjection.mul0(view, viewProjection);
  }

  public float yaw() {
    return yaw;
  }

  public float pitch() {
    return pitch;
  }

  /** The camera's own vector: read it, and do not keep it. So are {@link #focus} and the matrix. */
  public Vector3f eye() {
    return eye;
  }

  public Vector3f focus() {
    return focus;
  }

  public Matrix4f viewProjection() {
    return viewProjection;
  }

  /** Half the diagonal of what is in view at the focus, in cells. */
  float reach() {
    return distance * (float) Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
  }

  /** About how far a point lies outside the view, in cells; negative inside it. */
  float outside(float x, float y, float z) {
    view.transformPosition(scratch.set(x, y, z));
    return Math.max(
        Math.abs(scratch.x) - scratch.z * halfWidth, Math.abs(scratch.y) - scratch.z * halfHeight);
  }

  /**
   * Puts a point's place on the screen in {@code out.x} and {@code out.y}, and says whether it is
   * in view. A point out of view still lies on the side where it is.
   */
  public boolean project(float x, float y, float z, Vector3f out) {
    view.transformPosition(out.set(x, y, z));
    float depth = Math.max(out.z, distance * NEAR_SHARE);
    out.set(0.5f + out.x / (2 * halfWidth * depth), 0.5f - out.y / (2 * halfHeight * depth), out.z);
    return out.z > 0 && out.x >= 0 && out.x <= 1 && out.y >= 0 && out.y <= 1;
  }

  /** Finds the point at a height that lies under a place on the screen. */
  public Vector3f unproject(float screenX, float screenY, float height, Vector3f out) {
    float right = (2 * screenX - 1) * halfWidth;
    float up = (1 - 2 * screenY) * halfHeight;
    float x = view.m00() * right + view.m01() * up + view.m02();
    float y = view.m10() * right + view.m11() * up + view.m12();
    float z = view.m20() * right + view.m21() * up + view.m22();
    // A ray that never comes down ends far away instead.
    float length = (height - eye.y) / Math.min(y, -0.01f);
    return out.set(eye.x + x * length, height, eye.z + z * length);
  }
}
