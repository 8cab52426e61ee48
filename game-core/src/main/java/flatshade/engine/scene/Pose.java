package flatshade.engine.scene;

import org.joml.Matrix4x3f;

/**
 * Where the next thing goes: a stack of transforms, each step taken in the space of the one before.
 * Angles are in degrees. Nothing here allocates.
 */
public final class Pose {
  /** Radians in a degree. */
  public static final float DEGREE = (float) (Math.PI / 180);

  private static final int DEPTH = 24;

  private final Matrix4x3f[] saved = new Matrix4x3f[DEPTH];
  private int depth;
  final Matrix4x3f matrix = new Matrix4x3f();

  public Pose() {
    for (int i = 0; i < DEPTH; i++) {
      saved[i] = new Matrix4x3f();
    }
  }

  /** Starts afresh at a point of the world, upright and at full size. */
  public Pose at(float x, float y, float z) {
    matrix.translation(x, y, z);
    return this;
  }

  public Pose push() {
    saved[depth++].set(matrix);
    return this;
  }

  public void pop() {
    matrix.set(saved[--depth]);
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
    return scale(factor, factor, factor);
  }

  public Pose scale(float x, float y, float z) {
    matrix.scale(x, y, z);
    return this;
  }

  /** Stretches upwards by a factor, and keeps the volume. */
  public Pose stretch(float tall) {
    float wide = (float) (1 / Math.sqrt(tall));
    return scale(wide, tall, wide);
  }

  /** Points +Z along a direction. */
  public Pose along(float x, float y, float z) {
    float level = (float) Math.sqrt(x * x + z * z);
    return yaw((float) Math.atan2(x, z) / DEGREE).pitch((float) Math.atan2(-y, level) / DEGREE);
  }
}
