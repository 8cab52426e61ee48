package flatshade.engine.scene;

/**
 * A point or a direction that is written in place. Code that runs for every frame passes these
 * rather than three floats, each of which JavaScript would box.
 */
public class Vec3 {
  public float x;
  public float y;
  public float z;

  public final Vec3 set(float newX, float newY, float newZ) {
    x = newX;
    y = newY;
    z = newZ;
    return this;
  }

  public final Vec3 set(Vec3 other) {
    x = other.x;
    y = other.y;
    z = other.z;
    return this;
  }

  /** Adds a multiple of another. */
  public final Vec3 add(Vec3 other, float times) {
    x += other.x * times;
    y += other.y * times;
    z += other.z * times;
    return this;
  }

  public final float length() {
    return (float) Math.sqrt(x * x + y * y + z * z);
  }
}
