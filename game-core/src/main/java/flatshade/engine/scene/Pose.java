package flatshade.engine.scene;

import org.jspecify.annotations.Nullable;

/**
 * Where a thing goes: a transform, each step of which is taken in the space of the one before.
 * Angles are in degrees.
 */
public final class Pose {
  /** Radians in a degree. */
  public static final float DEGREE = (float) (Math.PI / 180);

  // The thing's own three axes, and its origin, in the world.
  float rightX = 1;
  float rightY;
  float rightZ;
  float upX;
  float upY = 1;
  float upZ;
  float aheadX;
  float aheadY;
  float aheadZ = 1;
  float originX;
  float originY;
  float originZ;

  private float growth = 1;

  // The latest turn.
  private float sin;
  private float cos;

  // Two linked stacks: what has been pushed, and popped copies that wait to be used again.
  private @Nullable Pose pushed;
  private @Nullable Pose spare;

  /** Starts afresh at a point of the world, upright and at full size. */
  public Pose at(float x, float y, float z) {
    originX = x;
    originY = y;
    originZ = z;
    return upright();
  }

  public Pose at(Vec3 point) {
    originX = point.x;
    originY = point.y;
    originZ = point.z;
    return upright();
  }

  /** Starts afresh at a point of the world, with the axes that a rotation has given it. */
  public Pose at(Vec3 point, Vec3 right, Vec3 up, Vec3 ahead) {
    at(point);
    rightX = right.x;
    rightY = right.y;
    rightZ = right.z;
    upX = up.x;
    upY = up.y;
    upZ = up.z;
    aheadX = ahead.x;
    aheadY = ahead.y;
    aheadZ = ahead.z;
    return this;
  }

  private Pose upright() {
    rightX = upY = aheadZ = growth = 1;
    rightY = rightZ = upX = upZ = aheadX = aheadY = 0;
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
    rightX = other.rightX;
    rightY = other.rightY;
    rightZ = other.rightZ;
    upX = other.upX;
    upY = other.upY;
    upZ = other.upZ;
    aheadX = other.aheadX;
    aheadY = other.aheadY;
    aheadZ = other.aheadZ;
    originX = other.originX;
    originY = other.originY;
    originZ = other.originZ;
    growth = other.growth;
    pushed = other.pushed;
  }

  public Pose move(float x, float y, float z) {
    originX += rightX * x + upX * y + aheadX * z;
    originY += rightY * x + upY * y + aheadY * z;
    originZ += rightZ * x + upZ * y + aheadZ * z;
    return this;
  }

  private Pose angle(float degrees) {
    sin = Turns.sin(degrees / 360);
    cos = Turns.cos(degrees / 360);
    return this;
  }

  /** Turns +Z towards +X. */
  public Pose yaw(float degrees) {
    return degrees == 0 ? this : angle(degrees).yaw();
  }

  private Pose yaw() {
    float x = rightX;
    float y = rightY;
    float z = rightZ;
    rightX = x * cos - aheadX * sin;
    rightY = y * cos - aheadY * sin;
    rightZ = z * cos - aheadZ * sin;
    aheadX = x * sin + aheadX * cos;
    aheadY = y * sin + aheadY * cos;
    aheadZ = z * sin + aheadZ * cos;
    return this;
  }

  /** Tips +Y towards +Z: a bow. */
  public Pose pitch(float degrees) {
    return degrees == 0 ? this : angle(degrees).pitch();
  }

  private Pose pitch() {
    float x = upX;
    float y = upY;
    float z = upZ;
    upX = x * cos + aheadX * sin;
    upY = y * cos + aheadY * sin;
    upZ = z * cos + aheadZ * sin;
    aheadX = aheadX * cos - x * sin;
    aheadY = aheadY * cos - y * sin;
    aheadZ = aheadZ * cos - z * sin;
    return this;
  }

  /** Tips +X towards +Y. */
  public Pose roll(float degrees) {
    if (degrees != 0) {
      angle(degrees);
      float x = rightX;
      float y = rightY;
      float z = rightZ;
      rightX = x * cos + upX * sin;
      rightY = y * cos + upY * sin;
      rightZ = z * cos + upZ * sin;
      upX = upX * cos - x * sin;
      upY = upY * cos - y * sin;
      upZ = upZ * cos - z * sin;
    }
    return this;
  }

  public Pose scale(float factor) {
    return factor == 1 ? this : scale(factor, factor, factor);
  }

  public Pose scale(float x, float y, float z) {
    rightX *= x;
    rightY *= x;
    rightZ *= x;
    upX *= y;
    upY *= y;
    upZ *= y;
    aheadX *= z;
    aheadY *= z;
    aheadZ *= z;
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
    if (level > 0) {
      sin = direction.x / level;
      cos = direction.z / level;
      yaw();
    }
    float length = direction.y == 0 ? 0 : direction.length();
    if (length > 0) {
      sin = -direction.y / length;
      cos = level / length;
      pitch();
    }
    return this;
  }

  /** At least as much as it enlarges anything. */
  public float growth() {
    return growth;
  }

  /** Finds how far a box reaches along the world's axes, given how far it does along its own. */
  public void enclose(Vec3 half, Vec3 out) {
    out.x = Math.abs(rightX) * half.x + Math.abs(upX) * half.y + Math.abs(aheadX) * half.z;
    out.y = Math.abs(rightY) * half.x + Math.abs(upY) * half.y + Math.abs(aheadY) * half.z;
    out.z = Math.abs(rightZ) * half.x + Math.abs(upZ) * half.y + Math.abs(aheadZ) * half.z;
  }

  /** Finds where a point of the thing lies in the world. The two may be one vector. */
  public void place(Vec3 point, Vec3 out) {
    turn(point, out);
    out.x += originX;
    out.y += originY;
    out.z += originZ;
  }

  /** The same for a direction. */
  void turn(Vec3 direction, Vec3 out) {
    float x = direction.x;
    float y = direction.y;
    float z = direction.z;
    out.x = rightX * x + upX * y + aheadX * z;
    out.y = rightY * x + upY * y + aheadY * z;
    out.z = rightZ * x + upZ * y + aheadZ * z;
  }

  /** The reverse of {@link #place}, for a pose that is not scaled. */
  void locate(Vec3 point, Vec3 out) {
    float x = point.x - originX;
    float y = point.y - originY;
    float z = point.z - originZ;
    out.x = rightX * x + rightY * y + rightZ * z;
    out.y = upX * x + upY * y + upZ * z;
    out.z = aheadX * x + aheadY * y + aheadZ * z;
  }

  /** Writes {@link #locate} as three rows of a matrix, each multiplied by its part of a scale. */
  void writeInverse(float[] out, int at, float scaleX, float scaleY, float scaleZ) {
    writeRow(out, at, rightX * scaleX, rightY * scaleX, rightZ * scaleX);
    writeRow(out, at + 4, upX * scaleY, upY * scaleY, upZ * scaleY);
    writeRow(out, at + 8, aheadX * scaleZ, aheadY * scaleZ, aheadZ * scaleZ);
  }

  private void writeRow(float[] out, int at, float x, float y, float z) {
    out[at] = x;
    out[at + 1] = y;
    out[at + 2] = z;
    out[at + 3] = -x * originX - y * originY - z * originZ;
  }
}
