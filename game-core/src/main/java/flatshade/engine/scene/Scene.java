package flatshade.engine.scene;

import flatshade.engine.scene.DrawList.Pass;
import flatshade.engine.world.Rgb;

/**
 * One camera's picture. What the camera cannot see is dropped as it is added. A scene is refilled
 * for each frame, and allocates only to grow.
 */
public final class Scene {
  private static final float SHADOW_MARGIN = 1.4f;
  private static final float FAINTEST_CASTER = 0.3f;
  private static final float SHADOW_DEPTH = 50;

  /** Where the next mesh goes. */
  public final Pose pose = new Pose();

  private final MeshStore meshes;
  private final DrawList list = new DrawList();
  private final int backdrop;
  private final Pose sun = new Pose();
  private final Sphere bounds = new Sphere();
  private Camera camera = new Camera();
  private Quality quality = Quality.HIGH;
  private int tint;
  private float opacity;
  private float whiteness;
  private float floor;

  public Scene(MeshStore meshes, Lighting light) {
    this.meshes = meshes;
    backdrop = light.onGround(light.backdrop(), true);
    write(DrawList.LIGHT, bounds.set(light.sunX(), light.sunY(), light.sunZ()));
    sun.along(new Vec3().add(bounds, -1));
    write(DrawList.LIGHT + 4, light.sun());
    write(DrawList.LIGHT + 8, light.sky());
    write(DrawList.LIGHT + 12, light.bounce());
    write(DrawList.LIGHT + 16, light.onGround(light.ground(), false));
  }

  /** Empties the scene for a new picture. */
  public void begin(Camera newCamera, Quality newQuality) {
    camera = newCamera;
    quality = newQuality;
    list.clear();
    camera.writeProjection(list.floats(), DrawList.CAMERA);
    write(DrawList.EYE, camera.eye());
    if (quality.shadowSize > 0) {
      aimSun();
    }
    plain().floor(0);
  }

  /** The shadow map follows the camera by whole texels, so that edges keep still. */
  private void aimSun() {
    float reach = camera.reach() * SHADOW_MARGIN;
    float texel = 2 * reach / quality.shadowSize;
    sun.locate(camera.focus(), bounds);
    sun.push()
        .move(((int) (bounds.x / texel)) * texel, ((int) (bounds.y / texel)) * texel, bounds.z);
    sun.writeInverse(list.floats(), DrawList.SUN, 1 / reach, 1 / reach, 1 / SHADOW_DEPTH);
    sun.pop();
  }

  /** Shows the next meshes as they were built. */
  public Scene plain() {
    tint = Rgb.WHITE;
    opacity = 1;
    whiteness = 0;
    return this;
  }

  /** Multiplies the colours of the next meshes. */
  public Scene tint(int rgb) {
    tint = rgb;
    return this;
  }

  public Scene opacity(float share) {
    opacity = share;
    return this;
  }

  public Scene whiten(float share) {
    whiteness = share;
    return this;
  }

  /** Sets the height of the ground under the next meshes, which must not swallow their outlines. */
  public Scene floor(float height) {
    floor = height;
    return this;
  }

  /** Adds a mesh at the scene's pose. */
  public void add(Mesh mesh) {
    add(mesh, pose);
  }

  public void add(Mesh mesh, Pose at) {
    if (opacity <= 0) {
      return;
    }
    Sphere sphere = bounds;
    at.place(mesh.bounds(), sphere);
    sphere.radius = mesh.bounds().radius * at.growth();
    boolean seen = camera.sees(sphere);
    if (quality.shadows && opacity > FAINTEST_CASTER && mesh.casting() > 0) {
      includeShadow(sphere);
      if (seen || camera.sees(sphere)) {
        enter(Pass.SHADOW, at, mesh.first(), mesh.casting());
      }
    }
    if (seen) {
      if (opacity == 1) {
        enter(Pass.SOLID, at, mesh.first(), mesh.outlined());
      } else {
        enter(Pass.FADED, at, mesh.first(), mesh.solid());
      }
      enter(Pass.BLENDED, at, mesh.first() + mesh.outlined(), mesh.length() - mesh.outlined());
    }
  }

  /** Widens a thing's sphere by its shadow, which falls about as far from it as it is high. */
  public static void includeShadow(Sphere sphere) {
    if (sphere.y > 0) {
      sphere.radius += sphere.y / Camera.SLACK;
    }
  }

  /** A run too long for the largest batch goes in as several. */
  private void enter(Pass pass, Pose at, int first, int length) {
    for (int done = 0; done < length; done += DrawList.LARGEST) {
      int vertices = Math.min(DrawList.LARGEST, length - done);
      int i = list.add(pass, vertices);
      float[] out = list.floats();
      at.matrix.getTransposed(out, i);
      write(i + 12, tint);
      out[i + 15] = opacity;
      out[i + 16] = first + done;
      out[i + 17] = vertices;
      out[i + 18] = whiteness;
      out[i + 19] = floor;
    }
  }

  private void write(int at, int rgb) {
    float[] out = list.floats();
    out[at] = (rgb >> 16 & 255) / 255f;
    out[at + 1] = (rgb >> 8 & 255) / 255f;
    out[at + 2] = (rgb & 255) / 255f;
  }

  private void write(int at, Vec3 vector) {
    float[] out = list.floats();
    out[at] = vector.x;
    out[at + 1] = vector.y;
    out[at + 2] = vector.z;
  }

  public DrawList list() {
    return list;
  }

  public MeshStore meshes() {
    return meshes;
  }

  /** The colour that shows where nothing is drawn. */
  public int backdrop() {
    return backdrop;
  }

  public Camera camera() {
    return camera;
  }

  public Quality quality() {
    return quality;
  }
}
