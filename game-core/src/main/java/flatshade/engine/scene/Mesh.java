package flatshade.engine.scene;

import org.joml.Vector3f;

/**
 * Triangles in a {@link MeshStore}, at two levels of detail, within a box.
 *
 * @param half the box's size on either side of its centre
 * @param radius the length of {@code half}
 */
public record Mesh(Span coarse, Span fine, Vector3f centre, Vector3f half, float radius) {
  /**
   * A run of vertices, ordered so that each pass draws one unbroken part of it. All but {@code
   * first} count from the start of the run.
   *
   * @param casting the end of the triangles that cast a shadow
   * @param solid the end of the opaque surface
   * @param outlined the end of the outline's shell
   * @param blended the end of the see-through triangles, and of the run
   */
  public record Span(int first, int casting, int solid, int outlined, int blended) {}
}
