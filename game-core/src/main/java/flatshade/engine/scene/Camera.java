package flatshade.engine.scene;

/**
 * A perspective camera that orbits a point, in a left-handed world: X east, Y up, Z north. Screen
 * positions run from 0 to 1, from the top left of its viewport.
 */
public final class Camera {
  private static final float NEAR_SHARE = 0.2f;
  private static final float FAR_SHARE = 8;

  /** {@link #sees} measures square to the view, which overstates a gap by up to this factor. */
  static final float SLACK = 1.15f;

  private final Pose pose = new Pose();
  private final Vec3 focus = new Vec3();
  private final Vec3 eye = new Vec3();
  private final Vec3 scratch = new Vec3();
  private float yaw;
  private float pitch;
  private float distance;
  private float halfHeight;
  private float halfWidth;
  private float halfDiagonal;

  /** Sets the vertical field of view, in degrees, and the viewport's width over its height. */
  public Camera lens(float fieldOfView, float aspect) {
    halfHeight = Turns.sin(fieldOfView / 720) / Turns.cos(fieldOfView / 720);
    halfWidth = halfHeight * aspect;
    halfDiagonal = scratch.set(halfWidth, halfHeight, 0).length();
    return this;
  }

  /** Sets the heading (0 north, 90 east), the angle down, and the distance from the focus. */
  public Camera orbit(float yawDegrees, float pitchDegrees, float cells) {
    yaw = yawDegrees;
    pitch = pitchDegrees;
    distance = cells;
    pose.at(0, 0, 0).yaw(yaw).pitch(pitch);
    return this;
  }

  /** Looks at a point, with the lens and orbit last set. */
  public void lookAt(Vec3 point) {
    focus.set(point);
    pose.at(point).yaw(yaw).pitch(pitch).move(0, 0, -distance);
    pose.place(eye.set(0, 0, 0), eye);
  }

  public float yaw() {
    return yaw;
  }

  public float pitch() {
    return pitch;
  }

  /** The camera's own vector: read it, and do not keep it. So is {@link #focus}. */
  public Vec3 eye() {
    return eye;
  }

  public Vec3 focus() {
    return focus;
  }

  /** Half the diagonal of what is in view at the focus, in cells. */
  float reach() {
    return distance * halfDiagonal;
  }

  /** Whether any of a sphere might be in view. */
  public boolean sees(Sphere sphere) {
    Vec3 seen = scratch;
    pose.locate(sphere, seen);
    float margin = sphere.radius * SLACK;
    float across = seen.z * halfWidth + margin;
    float up = seen.z * halfHeight + margin;
    return seen.x < across && seen.x > -across && seen.y < up && seen.y > -up;
  }

  /** Writes the four rows of the matrix from the world to clip space. */
  void writeProjection(float[] out, int at) {
    pose.writeInverse(out, at, 1 / halfWidth, 1 / halfHeight, 1);
    for (int i = at + 8; i < at + 12; i++) {
      out[i + 4] = out[i];
      out[i] *= (FAR_SHARE + NEAR_SHARE) / (FAR_SHARE - NEAR_SHARE);
    }
    out[at + 11] -= distance * (2 * FAR_SHARE * NEAR_SHARE / (FAR_SHARE - NEAR_SHARE));
  }

  /**
   * Turns a point of the world into its place on the screen, in {@code x} and {@code y}, and says
   * whether it is in view. A point out of view still lies on the side where it is.
   */
  public boolean project(Vec3 point) {
    pose.locate(point, point);
    float depth = Math.max(point.z, distance * NEAR_SHARE);
    point.x = 0.5f + point.x / (2 * halfWidth * depth);
    point.y = 0.5f - point.y / (2 * halfHeight * depth);
    return point.z > 0 && point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1;
  }

  /** Finds the point at a height that lies under a place on the screen. */
  public Vec3 unproject(float screenX, float screenY, float height, Vec3 out) {
    pose.turn(
        scratch.set((2 * screenX - 1) * halfWidth, (1 - 2 * screenY) * halfHeight, 1), scratch);
    // A ray that never comes down ends far away instead.
    out.set(eye).add(scratch, (height - eye.y) / Math.min(scratch.y, -0.01f));
    out.y = height;
    return out;
  }
}
