package flatshade.stackmates.view;

import flatshade.engine.scene.Mesh;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A model, whose mesh for each livery is built when it is first shown. */
final class Model {
  private final @Nullable Mesh[] meshes = new Mesh[Livery.NEUTRAL.ordinal() + 1];
  private final Function<Livery, Mesh> builder;

  Model(Function<Livery, Mesh> builder) {
    this.builder = builder;
  }

  Mesh mesh() {
    return mesh(Livery.NEUTRAL);
  }

  Mesh mesh(Livery livery) {
    Mesh mesh = meshes[livery.ordinal()];
    if (mesh == null) {
      mesh = builder.apply(livery);
      meshes[livery.ordinal()] = mesh;
    }
    return mesh;
  }
}
