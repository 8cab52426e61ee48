package flatshade.engine.scene;

import org.joml.Vector3f;

/**
 * A run of vertices in a {@link MeshStore}, ordered so that each pass draws one unbroken part of
 * it. The ends of those parts count from the start of the run.
 *
 * @param casting the end of the triangles that cast a shadow
 * @param solid the end of the opaque surface
 * @param outlined the end of the outline's shell
 * @param length the end of the see-through triangles, and of the run
 * @param half the size of the box round it, on either side of its centre
 * @param radius the length of {@code half}
 */
public record Mesh(
    int first,
    int casting,
    int solid,
    int outlined,
    int length,
    Vector3f centre,
    Vector3f half,
    float radius) {}
