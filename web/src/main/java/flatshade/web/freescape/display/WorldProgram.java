package flatshade.web.freescape.display;

import flatshade.web.gl.Graphics;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A program that draws the world. It is compiled in the background until it is first used. */
final class WorldProgram {
  static final int PAINTS_UNIT = 1;
  static final int PLACEMENTS_UNIT = 2;
  static final int SHADOWS_UNIT = 3;
  static final int GRAIN_UNIT = 4;

  /** In the order of their units, from 1. */
  private static final List<String> SAMPLERS = List.of("paints", "placements", "shadows", "grain");

  private final WebGL2RenderingContext gl;
  private final WebGLProgram program;
  private @Nullable WebGLUniformLocation viewAt;
  private @Nullable WebGLUniformLocation airAt;
  private @Nullable WebGLUniformLocation fadingAt;
  private boolean linked;

  WorldProgram(WebGL2RenderingContext gl, String vertex, String fragment) {
    this.gl = gl;
    program = Graphics.link(gl, FlatShaders.PLACING + vertex, fragment);
  }

  void use(Float32Array view) {
    gl.useProgram(linked ? program : Graphics.await(gl, program));
    if (!linked) {
      linked = true;
      for (int i = 0; i < SAMPLERS.size(); i++) {
        gl.uniform1i(gl.getUniformLocation(program, SAMPLERS.get(i)), i + 1);
      }
      viewAt = gl.getUniformLocation(program, "view");
      airAt = gl.getUniformLocation(program, "air");
      fadingAt = gl.getUniformLocation(program, "fading");
    }
    gl.uniform4fv(viewAt, view);
  }

  void setAir(Float32Array air) {
    gl.uniform4fv(airAt, air);
  }

  void setFading(boolean fading) {
    gl.uniform1i(fadingAt, fading ? 1 : 0);
  }
}
