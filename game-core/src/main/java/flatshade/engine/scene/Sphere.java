package flatshade.engine.scene;

/** A point, and how far something reaches from it. */
public final class Sphere extends Vec3 {
  public float radius;

  public Sphere set(float newX, float newY, float newZ, float newRadius) {
    set(newX, newY, newZ);
    radius = newRadius;
    return this;
  }
}
