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
import static org.teavm.jso.webgl.WebGL2RenderingContext.SCISSOR_TEST;
import static org.teavm.jso.webgl.WebGL2RenderingContext.SRC_ALPHA;
import static org.teavm.jso.webgl.WebGL2RenderingContext.ZERO;

import flatshade.engine.scene.Lighting;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Rgb;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Scene.Pass;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Runs a scene's passes. It owns every GL object, so a lost context needs only a new painter. */
final class Painter {
  private final WebGL2RenderingContext gl;
  private final Geometry geometry;
  private final Targets targets;
  private final Map<String, LitProgram> programs = new HashMap<>();
  private final String[] switches = new String[Quality.values().length];

  Painter(WebGL2RenderingContext gl) {
    this.gl = gl;
    geometry = new Geometry(gl);
    targets = new Targets(gl);
    for (Quality quality : Quality.values()) {
      switches[quality.ordinal()] = LitShaders.switches(quality);
    }
    gl.enable(DEPTH_TEST);
    gl.depthFunc(LEQUAL);
    gl.enable(CULL_FACE);
    // The world is left-handed, so an outward face is wound the other way round.
    gl.frontFace(CW);
    gl.blendFuncSeparate(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ZERO, ONE);
  }

  void begin(int width, int height, Quality quality) {
    targets.fit(width, height, quality);
  }

  /** Draws a scene in a rectangle of the canvas, in pixels from its bottom left. */
  void draw(Scene scene, int x, int y, int width, int height) {
    Quality quality = scene.quality();
    geometry.upload(scene);
    if (quality.shadowSize > 0) {
      mapShadows(scene);
    }
    LitProgram program = program(switches[quality.ordinal()]);
    program.use(scene, scene.camera().viewProjection());
    targets.bindPicture();
    gl.viewport(x, y, width, height);
    clear(scene.lighting(), x, y, width, height);
    geometry.draw(scene, Pass.SOLID);
    gl.enable(BLEND);
    gl.depthMask(false);
    if (quality.shadows && quality.shadowSize == 0) {
      pressShadows(scene);
      program.use(scene, scene.camera().viewProjection());
    }
    geometry.draw(scene, Pass.BLENDED);
    gl.depthMask(true);
    // Depth first, so that only the nearest surface of a faded thing is blended.
    gl.colorMask(false, false, false, false);
    geometry.draw(scene, Pass.FADED);
    gl.colorMask(true, true, true, true);
    geometry.draw(scene, Pass.FADED);
    gl.disable(BLEND);
    targets.present(x, y, x + width, y + height);
  }

  private LitProgram program(String variant) {
    LitProgram program = programs.get(variant);
    if (program == null) {
      program = new LitProgram(gl, variant);
      programs.put(variant, program);
    }
    return program;
  }

  /**
   * Keeps the darker of the ground and the shade, so that shadows may overlap without a stencil.
   */
  private void pressShadows(Scene scene) {
    program(LitShaders.PRESSED).use(scene, scene.camera().viewProjection());
    gl.blendEquation(MIN);
    geometry.draw(scene, Pass.SHADOW);
    gl.blendEquation(FUNC_ADD);
  }

  private void mapShadows(Scene scene) {
    program(LitShaders.DEPTH).use(scene, scene.sunProjection());
    targets.bindShadowMap();
    gl.clear(DEPTH_BUFFER_BIT);
    geometry.draw(scene, Pass.SHADOW);
  }

  private void clear(Lighting lighting, int x, int y, int width, int height) {
    int backdrop = lighting.onGround(lighting.backdrop(), true);
    gl.clearColor(Rgb.red(backdrop), Rgb.green(backdrop), Rgb.blue(backdrop), 1);
    gl.enable(SCISSOR_TEST);
    gl.scissor(x, y, width, height);
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
    gl.disable(SCISSOR_TEST);
  }
}
