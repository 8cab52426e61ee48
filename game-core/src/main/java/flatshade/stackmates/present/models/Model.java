package flatshade.stackmates.present.models;

import flatshade.engine.scene.Mesh;
import org.jspecify.annotations.Nullable;

/** A model, whose mesh for a livery and a level of detail is built when it is first shown. */
public final class Model {
  private final @Nullable Mesh[] meshes = new Mesh[2 * (Livery.NEUTRAL.ordinal() + 1)];
  private final Models models;
  private final Runnable parts;

  Model(Models models, Runnable parts) {
    this.models = models;
    this.parts = parts;
  }

  public Mesh mesh() {
    return mesh(Livery.NEUTRAL);
  }

  public Mesh mesh(Livery livery) {
    int index = 2 * livery.ordinal() + (models.builder.fine ? 1 : 0);
    Mesh mesh = meshes[index];
    if (mesh == null) {
      mesh = models.build(livery, parts);
      meshes[index] = mesh;
    }
    return mesh;
  }
}
