package flatshade.engine.scene;

import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Collects posed, painted triangles, and stores them as one mesh. */
public final class MeshBuilder {
  private static final int INK = 0x221C3D;
  private static final float INK_SHARE = 0.85f;
  private static final int FOOT_TINT = 0xE0D9F0;
  private static final float FOOT_HEIGHT = 0.7f;
  private static final int MOST_CORNERS = 512;

  /**
   * Scenery is seen from above, so a coarse mesh drops triangles whose normals sum to less than
   * this.
   */
  private static final int UNDERSIDE = -3 * 90;

  /** The parts of a {@link Mesh}, in order. */
  private enum Layer {
    CASTING,
    PLAIN,
    OUTLINE,
    BLENDED
  }

  private static final int LAYERS = 4;

  final Pose pose;
  final Brush brush;

  /** Whether curves are smooth and every part is kept. */
  final boolean fine;

  /** Whether the solid being built casts a shadow. */
  boolean casts = true;

  private final MeshStore[] layers = new MeshStore[LAYERS];
  private final Vector3f least = new Vector3f(Float.MAX_VALUE);
  private final Vector3f most = new Vector3f(-Float.MAX_VALUE);
  private final Vector3f point = new Vector3f();
  private final Vector3f normal = new Vector3f();
  private final int[] corners = new int[MOST_CORNERS * MeshStore.STRIDE];
  private final int[] triangle = new int[3 * MeshStore.STRIDE];
  private int cornerCount;

  private boolean shell;

  /** A builder that reads a pose and a brush, which several builders may share. */
  public MeshBuilder(Pose pose, Brush brush, boolean fine) {
    this.fine = fine;
    this.pose = pose;
    this.brush = brush;
    for (int i = 0; i < layers.length; i++) {
      layers[i] = new MeshStore();
    }
  }

  /** Adds what has been built to a store. */
  public Mesh store(MeshStore store) {
    int first = store.vertices();
    int[] ends = new int[LAYERS];
    for (int i = 0; i < LAYERS; i++) {
      store.append(layers[i].words(), 0, layers[i].vertices() * MeshStore.STRIDE);
      ends[i] = store.vertices() - first;
    }
    if (store.vertices() == first) {
      least.zero();
      most.zero();
    }
    Vector3f half = new Vector3f(most).sub(least).mul(0.5f);
    Vector3f centre = new Vector3f(least).add(half);
    return new Mesh(first, ends[0], ends[1], ends[2], ends[3], centre, half, half.length());
  }

  /** Starts a surface, or the shell that outlines one. Its corners are numbered from 0. */
  void begin(boolean outline) {
    shell = outline;
    cornerCount = 0;
  }

  /** Adds a corner, in the pose's space, with the direction that the surface faces there. */
  void corner(float x, float y, float z, float normalX, float normalY, float normalZ) {
    Matrix4x3f matrix = pose.matrix;
    matrix.transformPosition(point.set(x, y, z));
    matrix.transformDirection(normal.set(normalX, normalY, normalZ));
    least.min(point);
    most.max(point);
    float toByte = 127 / Math.max(normal.length(), 1e-6f);
    int at = cornerCount++ * MeshStore.STRIDE;
    corners[at] = pack(point.x, normal.x * toByte);
    corners[at + 1] = pack(point.y, normal.y * toByte);
    corners[at + 2] = pack(point.z, normal.z * toByte);
  }

  private static int pack(float coordinate, float normalByte) {
    int steps = (int) (coordinate * MeshStore.STEPS + (coordinate < 0 ? -0.5f : 0.5f));
    return steps << 8 | ((int) normalByte & 255);
  }

  /** Colours the corners added since {@link #begin}; a solid is shaded towards its foot. */
  void paint(boolean solid) {
    int foot = Integer.MAX_VALUE;
    int head = Integer.MIN_VALUE;
    for (int i = 0; i < cornerCount; i++) {
      foot = Math.min(foot, corners[i * MeshStore.STRIDE + 1] >> 8);
      head = Math.max(head, corners[i * MeshStore.STRIDE + 1] >> 8);
    }
    Finish finish = finish(solid);
    int amount = (int) ((finish == Finish.GLASS ? brush.opacity : brush.glow) * 31 + 0.5f);
    int colour = shell ? Rgb.mix(brush.colour, INK, INK_SHARE) : brush.colour;
    boolean shaded = (finish == Finish.SOFT || finish == Finish.GLOSSY) && brush.glow < 1;
    int footColour = shaded ? Rgb.multiply(colour, FOOT_TINT) : colour;
    for (int i = 0; i < cornerCount; i++) {
      int at = i * MeshStore.STRIDE;
      float height = ((corners[at + 1] >> 8) - foot + 1) / ((head - foot + 1) * FOOT_HEIGHT);
      int rgb = height >= 1 ? colour : Rgb.mix(footColour, colour, height);
      corners[at + 3] = rgb << 8 | amount << 3 | finish.ordinal();
    }
  }

  private Finish finish(boolean solid) {
    if (shell) {
      return Finish.INK;
    }
    if (brush.opacity < 1) {
      return Finish.GLASS;
    }
    return solid ? brush.finish : Finish.MATTE;
  }

  /**
   * Joins three corners. The winding is taken from their normals, so a mirrored part needs no care,
   * and a triangle with no area is dropped.
   */
  void triangle(int a, int b, int c, boolean solid) {
    a *= MeshStore.STRIDE;
    b *= MeshStore.STRIDE;
    c *= MeshStore.STRIDE;
    point.set(gap(a, b, 0), gap(a, b, 1), gap(a, b, 2));
    point.cross(gap(a, c, 0), gap(a, c, 1), gap(a, c, 2));
    float facing = point.dot(facing(a, b, c, 0), facing(a, b, c, 1), facing(a, b, c, 2));
    boolean underside = facing(a, b, c, 1) < UNDERSIDE && brush.finish == Finish.SOFT;
    if (facing == 0 || (underside && solid && !fine)) {
      return;
    }
    boolean reversed = (facing < 0) != shell;
    for (int i = 0; i < MeshStore.STRIDE; i++) {
      triangle[i] = corners[a + i];
      triangle[MeshStore.STRIDE + i] = corners[(reversed ? c : b) + i];
      triangle[2 * MeshStore.STRIDE + i] = corners[(reversed ? b : c) + i];
    }
    if (brush.faceted) {
      flatten(point.mul((facing < 0 ? -127 : 127) / point.length()));
    }
    layers[layer(solid).ordinal()].append(triangle, 0, triangle.length);
  }

  private Layer layer(boolean solid) {
    if (shell) {
      return Layer.OUTLINE;
    }
    if (brush.opacity < 1) {
      return Layer.BLENDED;
    }
    return solid && casts ? Layer.CASTING : Layer.PLAIN;
  }

  private float gap(int from, int to, int axis) {
    return (corners[to + axis] >> 8) - (corners[from + axis] >> 8);
  }

  private float facing(int a, int b, int c, int axis) {
    return (byte) corners[a + axis] + (byte) corners[b + axis] + (byte) corners[c + axis];
  }

  private void flatten(Vector3f face) {
    for (int at = 0; at < triangle.length; at += MeshStore.STRIDE) {
      triangle[at] = (triangle[at] & ~255) | ((int) face.x & 255);
      triangle[at + 1] = (triangle[at + 1] & ~255) | ((int) face.y & 255);
      triangle[at + 2] = (triangle[at + 2] & ~255) | ((int) face.z & 255);
    }
  }
}
