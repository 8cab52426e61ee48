package flatshade.engine.scene;

import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where a thing goes: a transform, each step of which is taken in the space of the one before.
 * Angles are in degrees.
 */
public final class Pose {
  /** Radians in a degree. */
  public static final float DEGREE = (float) (Math.PI / 180);

  /** Its columns are the thing's right, up and ahead, and its origin, in the world. */
  final Matrix4x3f matrix = new Matrix4x3f();

  private final Matrix4x3f inverse = new Matrix4x3f();
  private final Vector3f scratch = new Vector3f();
  private float growth = 1;

  // Two linked stacks: what has been pushed, and popped copies that wait to be used again.
  private @Nullable Pose pushed;
  private @Nullable Pose spare;

  /** Starts afresh at a point of the world, upright and at full size. */
  public Pose at(float x, float y, float z) {
    matrix.translation(x, y, z);
    growth = 1;
    return this;
  }

  public Pose at(Vec3 point) {
    return at(point.x, point.y, point.z);
  }

  /** Starts afresh at a point of the world, with the axes that a rotation has given it. */
  public Pose at(Vec3 point, Vec3 right, Vec3 up, Vec3 ahead) {
    matrix.set(
        right.x, right.y, right.z, up.x, up.y, up.z, ahead.x, ahead.y, ahead.z, point.x, point.y,
        point.z);
    growth = 1;
    return this;
  }

  public Pose push() {
    Pose copy = spare == null ? new Pose() : spare;
    spare = copy.spare;
    copy.become(this);
    pushed = copy;
    return this;
  }

  public void pop() {
    Pose copy = pushed;
    if (copy != null) {
      become(copy);
      copy.spare = spare;
      spare = copy;
    }
  }

  private void become(Pose other) {
    matrix.set(other.matrix);
    growth = other.growth;
    pushed = other.pushed;
  }

  public Pose move(float x, float y, float z) {
    matrix.translate(x, y, z);
    return this;
  }

  /** Turns +Z towards +X. */
  public Pose yaw(float degrees) {
    if (degrees != 0) {
      matrix.rotateY(degrees * DEGREE);
    }
    return this;
  }

  /** Tips +Y towards +Z: a bow. */
  public Pose pitch(float degrees) {
    if (degrees != 0) {
      matrix.rotateX(degrees * DEGREE);
    }
    return this;
  }

  /** Tips +X towards +Y. */
  public Pose roll(float degrees) {
    if (degrees != 0) {
      matrix.rotateZ(degrees * DEGREE);
    }
    return this;
  }

  public Pose scale(float factor) {
    return factor == 1 ? this : scale(factor, factor, factor);
  }

  public Pose scale(float x, float y, float z) {
    matrix.scale(x, y, z);
    growth *= Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    return this;
  }

  /** Stretches upwards by a factor, and keeps the volume. */
  public Pose stretch(float tall) {
    if (tall == 1) {
      return this;
    }
    float wide = (float) (1 / Math.sqrt(tall));
    return scale(wide, tall, wide);
  }

  /** Points +Z along a direction. */
  public Pose along(Vec3 direction) {
    float level = (float) Math.sqrt(direction.x * direction.x + direction.z * direction.z);
    float length = direction.length();
    if (length > 0) {
      float east = level > 0 ? direction.x / level : 0;
      float north = level > 0 ? direction.z / level : 1;
      float rise = direction.y / length;
      float run = level / length;
      matrix.mul3x3(
          north, 0, -east, -east * rise, run, -north * rise, east * run, rise, north * run);
    }
    return this;
  }

  /** At least as much as it enlarges anything. */
  public float growth() {
    return growth;
  }

  /** Finds how far a box reaches along the world's axes, given how far it does along its own. */
  public void enclose(Vec3 half, Vec3 out) {
    Matrix4x3f m = matrix;
    out.x = Math.abs(m.m00()) * half.x + Math.abs(m.m10()) * half.y + Math.abs(m.m20()) * half.z;
    out.y = Math.abs(m.m01()) * half.x + Math.abs(m.m11()) * half.y + Math.abs(m.m21()) * half.z;
    out.z = Math.abs(m.m02()) * half.x + Math.abs(m.m12()) * half.y + Math.abs(m.m22()) * half.z;
  }

  /** Finds where a point of the thing lies in the world. The two may be one vector. */
  public void place(Vec3 point, Vec3 out) {
    matrix.transformPosition(scratch.set(point.x, point.y, point.z));
    out.set(scratch.x, scratch.y, scratch.z);
  }

  /** The same for a direction. */
  void turn(Vec3 direction, Vec3 out) {
    matrix.transformDirection(scratch.set(direction.x, direction.y, direction.z));
    out.set(scratch.x, scratch.y, scratch.z);
  }

  /** The reverse of {@link #place}, for a pose that is not scaled. */
  void locate(Vec3 point, Vec3 out) {
    Matrix4x3f m = matrix;
    float x = point.x - m.m30();
    float y = point.y - m.m31();
    float z = point.z - m.m32();
    out.x = m.m00() * x + m.m01() * y + m.m02() * z;
    out.y = m.m10() * x + m.m11() * y + m.m12() * z;
    out.z = m.m20() * x + m.m21() * y + m.m22() * z;
  }

  /** Writes {@link #locate} as three rows of a matrix, each multiplied by its part of a scale. */
  void writeInverse(float[] out, int at, float scaleX, float scaleY, float scaleZ) {
    matrix.invert(inverse).scaleLocal(scaleX, scaleY, scaleZ).getTransposed(out, at);
  }
}
