package flatshade.engine.scene;

import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * One camera's picture, as a fixed number of batches. What the camera cannot see is dropped as it
 * is added. A scene is refilled for each frame, and allocates only to grow.
 */
public final class Scene {
  /** Batches in a pass. Each takes meshes up to twice as long as the one before. */
  public static final int SIZES = 7;

  private static final int SMALLEST = 72;
  private static final int LARGEST = SMALLEST << (SIZES - 1);

  /** {@link Camera#outside} measures square to the view, and so overstates a little. */
  private static final float SPHERE_SLACK = 1.15f;

  private static final float SHADOW_MARGIN = 1.4f;
  private static final float FAINTEST_CASTER = 0.3f;
  private static final float SHADOW_DEPTH = 50;

  /** The steps of drawing, in order. */
  public enum Pass {
    SHADOW,
    SOLID,
    /** Unlit, see-through parts: discs under actors, glows. */
    BLENDED,
    /** Whole meshes made see-through, of which only the nearest surface shows. */
    FADED
  }

  /** Where the next mesh goes. */
  public final Pose pose = new Pose();

  private final MeshStore meshes;
  private final Lighting lighting;
  private final Batch[] batches = new Batch[Pass.values().length * SIZES];
  private final float[] instance = new float[Batch.STRIDE];
  private final Matrix4f sunView = new Matrix4f();
  private final Matrix4f sunProjection = new Matrix4f();
  private final Vector3f centre = new Vector3f();
  private Camera camera = new Camera();
  private Quality quality = Quality.HIGH;

  public Scene(MeshStore meshes, Lighting lighting) {
    this.meshes = meshes;
    this.lighting = lighting;
    for (int i = 0; i < batches.length; i++) {
      batches[i] = new Batch();
    }
    float level = (float) Math.sqrt(1 - lighting.sunY() * lighting.sunY());
    sunView.rotateX((float) -Math.atan2(lighting.sunY(), level));
    sunView.rotateY((float) -Math.atan2(-lighting.sunX(), -lighting.sunZ()));
  }

  /** Empties the scene for a new picture. */
  public void begin(Camera newCamera, Quality newQuality) {
    camera = newCamera;
    quality = newQuality;
    for (Batch batch : batches) {
      batch.clear();
    }
    plain().floor(0);
  }

  /** Shows the next meshes as they were built. */
  public Scene plain() {
    return tint(Rgb.WHITE).opacity(1).whiten(0);
  }

  /** Multiplies the colours of the next meshes. */
  public Scene tint(int rgb) {
    instance[Batch.TINT] = Rgb.red(rgb);
    instance[Batch.TINT + 1] = Rgb.green(rgb);
    instance[Batch.TINT + 2] = Rgb.blue(rgb);
    return this;
  }

  public Scene opacity(float share) {
    instance[Batch.OPACITY] = share;
    return this;
  }

  public Scene whiten(float share) {
    instance[Batch.WHITENESS] = share;
    return this;
  }

  /** Sets the height of the ground under the next meshes, which must not swallow their outlines. */
  public Scene floor(float height) {
    instance[Batch.FLOOR] = height;
    return this;
  }

  /** Whether any of a sphere might be in view. */
  public boolean sees(float x, float y, float z, float radius) {
    return camera.outside(x, y, z) < radius * SPHERE_SLACK;
  }

  /** Adds a mesh at the pose. */
  public void add(Mesh mesh) {
    Matrix4x3f matrix = pose.matrix;
    matrix.transformPosition(centre.set(mesh.centre()));
    float outside =
        camera.outside(centre.x, centre.y, centre.z) - mesh.radius() * growth() * SPHERE_SLACK;
    // A shadow falls about as far from a thing as the thing is high.
    if (outside > Math.max(0, centre.y) || instance[Batch.OPACITY] <= 0) {
      return;
    }
    row(0, matrix.m00(), matrix.m10(), matrix.m20(), matrix.m30());
    row(4, matrix.m01(), matrix.m11(), matrix.m21(), matrix.m31());
    row(8, matrix.m02(), matrix.m12(), matrix.m22(), matrix.m32());
    if (quality.shadows && instance[Batch.OPACITY] > FAINTEST_CASTER) {
      enter(Pass.SHADOW, mesh.first(), mesh.casting());
    }
    if (outside <= 0) {
      if (instance[Batch.OPACITY] == 1) {
        enter(Pass.SOLID, mesh.first(), mesh.outlined());
      } else {
        enter(Pass.FADED, mesh.first(), mesh.solid());
      }
      enter(Pass.BLENDED, mesh.first() + mesh.outlined(), mesh.length() - mesh.outlined());
    }
  }

  /** The most that the pose enlarges anything. */
  private float growth() {
    Matrix4x3f m = pose.matrix;
    float x = m.m00() * m.m00() + m.m01() * m.m01() + m.m02() * m.m02();
    float y = m.m10() * m.m10() + m.m11() * m.m11() + m.m12() * m.m12();
    float z = m.m20() * m.m20() + m.m21() * m.m21() + m.m22() * m.m22();
    return (float) Math.sqrt(Math.max(x, Math.max(y, z)));
  }

  private void row(int at, float x, float y, float z, float offset) {
    instance[at] = x;
    instance[at + 1] = y;
    instance[at + 2] = z;
    instance[at + 3] = offset;
  }

  /** A run too long for the largest batch goes in as several. */
  private void enter(Pass pass, int first, int length) {
    for (int done = 0; done < length; done += LARGEST) {
      int piece = Math.min(LARGEST, length - done);
      int size = 0;
      while (piece > SMALLEST << size) {
        size++;
      }
      batch(pass, size).add(instance, first + done, piece);
    }
  }

  public Batch batch(Pass pass, int size) {
    return batches[pass.ordinal() * SIZES + size];
  }

  /**
   * From the world to the shadow map. It follows the camera by whole texels, so edges keep still.
   */
  public Matrix4f sunProjection() {
    float reach = camera.reach() * SHADOW_MARGIN;
    float texel = 2 * reach / Math.max(1, quality.shadowSize);
    sunView.transformPosition(centre.set(camera.focus()));
    float x = ((int) (centre.x / texel)) * texel;
    float y = ((int) (centre.y / texel)) * texel;
    sunProjection.scaling(1 / reach, 1 / reach, 1 / SHADOW_DEPTH).translate(-x, -y, -centre.z);
    return sunProjection.mul0(sunView, sunProjection);
  }

  public MeshStore meshes() {
    return meshes;
  }

  public Lighting lighting() {
    return lighting;
  }

  public Camera camera() {
    return camera;
  }

  public Quality quality() {
    return quality;
  }
}
