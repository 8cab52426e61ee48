package flatshade.web.freescape.display;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.CW;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.LEQUAL;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;

import flatshade.engine.scene.Quality;
import flatshade.freescape.styles.modern.view.FlatCamera;
import flatshade.freescape.styles.modern.view.FlatScene;
import flatshade.freescape.styles.modern.view.Paints;
import flatshade.freescape.styles.modern.view.Remaster;
import flatshade.web.gl.Graphics;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;

/**
 * Draws a flat scene in at most five calls, a remastered one in at most nine, or the classic
 * picture in one.
 */
public final class FlatRenderer {
  /** A program reads unit 0 unless it is told otherwise. */
  private static final int PICTURE_UNIT = 0;

  private static final int PLACEMENTS_A_ROW = 256;

  /** Lines and stipples grow by a pixel for each so many of the picture's height. */
  private static final int PIXELS_A_STEP = 400;

  private static final int SURROUND = 0x15102E;

  /** The shares of the height that the HUD takes, above and below the classic picture. */
  private static final double ABOVE = 0.1;

  private static final double BELOW = 0.14;

  private final Graphics graphics;
  private final WebGL2RenderingContext gl;
  private final FlatScene scene;
  private final WorldProgram sceneProgram;
  private final Float32Array view = new Float32Array(20);
  private final GpuMesh sky;
  private final GpuMesh area;
  private final GpuMesh guides;
  private final GpuMesh outline;
  private final GpuMesh beams;
  private final GpuImage paints;
  private final GpuImage placements;
  private final GpuImage picture;
  private @Nullable WebGLProgram pictureProgram;
  private @Nullable RemasterPasses remastered;

  private int background = -1;
  private int paintsVersion = -1;
  private int placementsVersion = -1;

  public FlatRenderer(Graphics graphics, FlatScene scene) {
    this.graphics = graphics;
    this.scene = scene;
    gl = graphics.open(true);
    Graphics.takeFlatValuesFromAnyCorner(gl);
    sceneProgram = new WorldProgram(gl, FlatShaders.SCENE_VERTEX, FlatShaders.SCENE_FRAGMENT);
    picture = new GpuImage(gl, PICTURE_UNIT);
    paints = new GpuImage(gl, WorldProgram.PAINTS_UNIT);
    placements = new GpuImage(gl, WorldProgram.PLACEMENTS_UNIT);
    sky = new GpuMesh(gl, scene.sky);
    area = new GpuMesh(gl, scene.area);
    guides = new GpuMesh(gl, scene.guides);
    outline = new GpuMesh(gl, scene.outline);
    beams = new GpuMesh(gl, scene.beams);
    gl.frontFace(CW);
    gl.depthFunc(LEQUAL);
  }

  public void drawScene(Quality quality) {
    if (paintsVersion != scene.paints.version()) {
      paintsVersion = scene.paints.version();
      paints.paint(Paints.TILE, Paints.MATERIALS, scene.paints.colours());
    }
    if (placementsVersion != scene.placements.version()) {
      placementsVersion = scene.placements.version();
      placements.store(PLACEMENTS_A_ROW, scene.placements.numbers());
    }
    describeView();
    gl.enable(CULL_FACE);
    gl.enable(DEPTH_TEST);
    Remaster remaster = scene.remaster();
    if (remaster == null) {
      begin();
      sceneProgram.use(view);
      gl.disable(DEPTH_TEST);
      sky.draw();
      gl.enable(DEPTH_TEST);
      area.draw();
    } else {
      RemasterPasses passes = warmUp(quality);
      passes.prepare(remaster, quality, view);
      begin();
      passes.draw(view);
      sceneProgram.use(view);
    }
    guides.draw();
    outline.draw();
    beams.draw();
  }

  /** Starts the remastered look's shaders compiling, if they have not been yet. */
  RemasterPasses warmUp(Quality quality) {
    if (remastered == null) {
      remastered = new RemasterPasses(gl, scene, area, quality);
    }
    return remastered;
  }

  private void begin() {
    gl.viewport(0, 0, graphics.width(), graphics.height());
    clear(scene.background());
  }

  void setPicture(int width, int height, int[] colours) {
    picture.paint(width, height, colours);
  }

  /** Draws the picture last set, with every pixel the same whole size wherever there is room. */
  void drawPicture(int width, int height) {
    if (pictureProgram == null) {
      pictureProgram =
          Graphics.program(gl, FlatShaders.PICTURE_VERTEX, FlatShaders.PICTURE_FRAGMENT);
    }
    gl.useProgram(pictureProgram);
    gl.disable(DEPTH_TEST);
    gl.disable(CULL_FACE);
    clear(SURROUND);
    double room = graphics.height() * (1 - ABOVE - BELOW);
    double zoom = Math.min((double) graphics.width() / width, room / height);
    zoom = zoom < 2 ? zoom : (int) zoom;
    int wide = (int) (width * zoom);
    int high = (int) (height * zoom);
    int bottom = (int) (graphics.height() * BELOW + (room - high) / 2);
    gl.viewport((graphics.width() - wide) / 2, bottom, wide, high);
    gl.bindVertexArray(null);
    gl.drawArrays(TRIANGLES, 0, 3);
  }

  void drawNothing() {
    clear(SURROUND);
  }

  private void clear(int rgb) {
    if (rgb != background) {
      background = rgb;
      gl.clearColor((rgb >> 16) / 255f, (rgb >> 8 & 0xFF) / 255f, (rgb & 0xFF) / 255f, 1);
    }
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
  }

  /** The shader's {@code view}: three axes; the eye and focal length; the lens and pixel sizes. */
  private void describeView() {
    FlatCamera viewpoint = scene.viewpoint;
    for (int i = 0; i < 9; i++) {
      view.set(i + i / 3, (float) viewpoint.rotation(i));
    }
    for (int axis = 0; axis < 3; axis++) {
      view.set(12 + axis, (float) viewpoint.eye(axis));
    }
    double step = (double) Math.min(graphics.width(), graphics.height()) / PIXELS_A_STEP;
    view.set(15, (float) (graphics.height() / 2.0 / viewpoint.halfHeight()));
    view.set(16, (float) (1 / viewpoint.halfWidth()));
    view.set(17, (float) (1 / viewpoint.halfHeight()));
    view.set(18, (float) Math.max(0.75, step * 0.7));
    view.set(19, 1f / Math.max(1, (int) (step + 0.5)));
  }
}
