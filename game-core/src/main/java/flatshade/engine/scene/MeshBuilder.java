package flatshade.engine.scene;

import flatshade.engine.world.Rgb;
import java.util.Arrays;

/** Collects posed, painted triangles, and stores them as one mesh after another. */
public final class MeshBuilder {
  private static final int INK = 0x221C3D;
  private static final int INK_PERCENT = 85;
  private static final int FOOT_TINT = 0xE0D9F0;
  private static final int FOOT_PERCENT = 70;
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

  /** Where the next part goes. */
  public final Pose pose = new Pose();

  /** How the next part is made. */
  Brush brush = new Brush();

  /** Whether curves are smooth and every part is kept. */
  public boolean fine;

  /** Whether the solid being built casts a shadow. */
  boolean casts = true;

  private final int[][] layers = {new int[0], new int[0], new int[0], new int[0]};
  private final int[] lengths = new int[layers.length];
  private final Vec3 least = new Vec3();
  private final Vec3 most = new Vec3();
  private final Vec3 point = new Vec3();
  private final Vec3 normal = new Vec3();
  private final int[] corners = new int[MOST_CORNERS * MeshStore.STRIDE];
  private final Brush own = brush;
  private int cornerCount;
  private boolean empty = true;
  private boolean shell;

  /** Takes up a fresh brush for the next parts. */
  public Brush brush(int rgb) {
    brush = own.reset(rgb);
    return brush;
  }

  /** Moves what has been built to a store, and starts afresh. */
  public Mesh store(MeshStore store) {
    int first = store.vertices();
    int[] ends = new int[layers.length];
    for (int i = 0; i < layers.length; i++) {
      store.append(layers[i], lengths[i]);
      lengths[i] = 0;
      ends[i] = store.vertices() - first;
    }
    Vec3 half = new Vec3();
    Sphere bounds = new Sphere();
    if (store.vertices() > first) {
      half.add(most, 0.5f).add(least, -0.5f);
      bounds.set(least).add(half, 1);
      bounds.radius = half.length();
    }
    empty = true;
    pose.at(0, 0, 0);
    return new Mesh(first, ends[0], ends[1], ends[2], ends[3], bounds, half);
  }

  /** Starts a surface, or the shell that outlines one. Its corners are numbered from 0. */
  void begin(boolean outline) {
    shell = outline;
    cornerCount = 0;
  }

  /** Adds a corner, in the pose's space, with the direction that the surface faces there. */
  void corner(float x, float y, float z, float normalX, float normalY, float normalZ) {
    pose.place(point.set(x, y, z), point);
    pose.turn(normal.set(normalX, normalY, normalZ), normal);
    enclose(point);
    float toByte = 127 / Math.max(normal.length(), 1e-6f);
    int at = cornerCount++ * MeshStore.STRIDE;
    corners[at] = pack(point.x, normal.x * toByte);
    corners[at + 1] = pack(point.y, normal.y * toByte);
    corners[at + 2] = pack(point.z, normal.z * toByte);
  }

  private void enclose(Vec3 at) {
    if (empty) {
      empty = false;
      most.set(least.set(at));
    }
    least.set(Math.min(least.x, at.x), Math.min(least.y, at.y), Math.min(least.z, at.z));
    most.set(Math.max(most.x, at.x), Math.max(most.y, at.y), Math.max(most.z, at.z));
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
    int colour = shell ? Rgb.mix(brush.colour, INK, INK_PERCENT) : brush.colour;
    boolean shaded = (finish == Finish.SOFT || finish == Finish.GLOSSY) && brush.glow < 1;
    int footColour = Rgb.multiply(colour, FOOT_TINT);
    for (int i = 0; i < cornerCount; i++) {
      int at = i * MeshStore.STRIDE;
      int height =
          Math.min(((corners[at + 1] >> 8) - foot + 1) * 100 / (head - foot + 1), FOOT_PERCENT);
      int rgb = shaded ? Rgb.mix(footColour, colour, height * 100 / FOOT_PERCENT) : colour;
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
    int[] words = corners;
    float firstX = (words[b] >> 8) - (words[a] >> 8);
    float firstY = (words[b + 1] >> 8) - (words[a + 1] >> 8);
    float firstZ = (words[b + 2] >> 8) - (words[a + 2] >> 8);
    float secondX = (words[c] >> 8) - (words[a] >> 8);
    float secondY = (words[c + 1] >> 8) - (words[a + 1] >> 8);
    float secondZ = (words[c + 2] >> 8) - (words[a + 2] >> 8);
    normal.x = firstY * secondZ - firstZ * secondY;
    normal.y = firstZ * secondX - firstX * secondZ;
    normal.z = firstX * secondY - firstY * secondX;
    int upward = facing(a, b, c, 1);
    float facing =
        normal.x * facing(a, b, c, 0) + normal.y * upward + normal.z * facing(a, b, c, 2);
    if (facing == 0 || (upward < UNDERSIDE && brush.finish == Finish.SOFT && solid && !fine)) {
      return;
    }
    boolean reversed = (facing < 0) != shell;
    int layer = layer(solid).ordinal();
    int at = lengths[layer];
    lengths[layer] += 3 * MeshStore.STRIDE;
    if (lengths[layer] > layers[layer].length) {
      layers[layer] = Arrays.copyOf(layers[layer], 2 * lengths[layer]);
    }
    int[] out = layers[layer];
    for (int i = 0; i < MeshStore.STRIDE; i++) {
      out[at + i] = words[a + i];
      out[at + MeshStore.STRIDE + i] = words[(reversed ? c : b) + i];
      out[at + 2 * MeshStore.STRIDE + i] = words[(reversed ? b : c) + i];
    }
    if (brush.faceted) {
      flatten(out, at, (facing < 0 ? -127 : 127) / normal.length());
    }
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

  private int facing(int a, int b, int c, int axis) {
    return (byte) corners[a + axis] + (byte) corners[b + axis] + (byte) corners[c + axis];
  }

  /** Gives a stored triangle's corners the normal of its face. */
  private void flatten(int[] out, int from, float toByte) {
    for (int at = from; at < from + 3 * MeshStore.STRIDE; at += MeshStore.STRIDE) {
      out[at] = (out[at] & ~255) | ((int) (normal.x * toByte) & 255);
      out[at + 1] = (out[at + 1] & ~255) | ((int) (normal.y * toByte) & 255);
      out[at + 2] = (out[at + 2] & ~255) | ((int) (normal.z * toByte) & 255);
    }
  }
}
