package flatshade.web.lit;

import static org.teavm.jso.webgl.WebGL2RenderingContext.BLEND;
import static org.teavm.jso.webgl.WebGL2RenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGL2RenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGL2RenderingContext.CW;
import static org.teavm.jso.webgl.WebGL2RenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGL2RenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGL2RenderingContext.FUNC_ADD;
import static org.teavm.jso.webgl.WebGL2RenderingContext.LEQUAL;
import static org.teavm.jso.webgl.WebGL2RenderingContext.MIN;
import static org.teavm.jso.webgl.WebGL2RenderingContext.ONE;
import static org.teavm.jso.webgl.WebGL2RenderingContext.ONE_MINUS_SRC_ALPHA;
import static org.teavm.jso.webgl.WebGL2RenderingContext.SRC_ALPHA;
import static org.teavm.jso.webgl.WebGL2RenderingContext.ZERO;

import flatshade.engine.scene.DrawList;
import flatshade.engine.scene.DrawList.Pass;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Scene;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Runs a scene's passes. It owns every GL object, so a lost context needs only a new painter. */
final class Painter {
  private final WebGL2RenderingContext gl;
  private final ShapeBuffers geometry;
  private final Targets targets;
  private Quality quality;
  private LitProgram picture;
  private LitProgram shadows;
  private int backdrop = -1;

  Painter(WebGL2RenderingContext gl, Quality quality) {
    this.gl = gl;
    this.quality = quality;
    picture = new LitProgram(gl, LitShaders.picture(quality));
    shadows = new LitProgram(gl, LitShaders.shadows(quality));
    geometry = new ShapeBuffers(gl);
    targets = new Targets(gl);
    gl.enable(DEPTH_TEST);
    gl.depthFunc(LEQUAL);
    gl.enable(CULL_FACE);
    // The world is left-handed, so an outward face is wound the other way round.
    gl.frontFace(CW);
    gl.blendFuncSeparate(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ZERO, ONE);
  }

  /** Starts a frame, on a canvas of so many pixels. */
  void begin(int width, int height, Quality next) {
    if (next.shadowSize != quality.shadowSize) {
      picture.delete();
      shadows.delete();
      picture = new LitProgram(gl, LitShaders.picture(next));
      shadows = new LitProgram(gl, LitShaders.shadows(next));
    }
    quality = next;

    targets.fit(width, height, quality);
  }

  /**
   * Draws a scene in a rectangle of the canvas, in pixels from its bottom left. The first of a
   * frame clears the whole canvas.
   */
  void draw(Scene scene, int x, int y, int width, int height, boolean first) {
    DrawList list = scene.list();
    geometry.upload(scene);
    if (quality.shadowSize > 0) {
      shadows.use(geometry);
      targets.bindShadowMap();
      gl.clear(DEPTH_BUFFER_BIT);
      geometry.draw(list, Pass.SHADOW);
    }
    picture.use(geometry);
    targets.bindPicture();
    gl.viewport(x, y, width, height);
    if (first) {
      clear(scene.backdrop());
    }
    geometry.draw(list, Pass.SOLID);
    gl.enable(BLEND);
    gl.depthMask(false);
    if (quality.shadows && quality.shadowSize == 0) {
      pressShadows(list);
    }
    geometry.draw(list, Pass.BLENDED);
    gl.depthMask(true);
    if (list.has(Pass.FADED)) {
      drawFaded(list);
    }
    gl.disable(BLEND);
  }

  /** Puts the frame on the canvas. */
  void end() {
    targets.present();
  }

  /**
   * Keeps the darker of the ground and the shade, so that shadows may overlap without a stencil.
   */
  private void pressShadows(DrawList list) {
    shadows.use(geometry);
    gl.blendEquation(MIN);
    geometry.draw(list, Pass.SHADOW);
    gl.blendEquation(FUNC_ADD);
    picture.use(geometry);
  }

  /** Depth first, so that only the nearest surface of a faded thing is blended. */
  private void drawFaded(DrawList list) {
    gl.colorMask(false, false, false, false);
    geometry.draw(list, Pass.FADED);
    gl.colorMask(true, true, true, true);
    geometry.draw(list, Pass.FADED);
  }

  private void clear(int rgb) {
    if (rgb != backdrop) {
      backdrop = rgb;
      gl.clearColor((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
    }
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
  }
}
