package flatshade.engine.scene;

/**
 * A run of vertices in a {@link MeshStore}, ordered so that each pass draws one unbroken part of
 * it. The ends of those parts count from the start of the run.
 *
 * @param casting the end of the triangles that cast a shadow
 * @param solid the end of the opaque surface
 * @param outlined the end of the outline's shell
 * @param length the end of the see-through triangles, and of the run
 * @param bounds the sphere round it
 * @param half the size of the box round it, on either side of that sphere's centre
 */
public record Mesh(
    int first, int casting, int solid, int outlined, int length, Sphere bounds, Vec3 half) {}
