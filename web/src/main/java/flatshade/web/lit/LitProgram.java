package flatshade.web.lit;

import flatshade.web.gl.Graphics;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** One variant of the shaders. It is compiled in the background until it is first used. */
final class LitProgram {
  private final WebGL2RenderingContext gl;
  private final WebGLProgram program;
  private @Nullable WebGLUniformLocation header;

  LitProgram(WebGL2RenderingContext gl, String switches) {
    this.gl = gl;
    program = Graphics.link(gl, LitShaders.vertex(switches), LitShaders.fragment(switches));
  }

  void use(ShapeBuffers geometry) {
    if (header == null) {
      gl.useProgram(Graphics.await(gl, program));
      gl.uniform1i(gl.getUniformLocation(program, "shadows"), Targets.SHADOW_UNIT);
      header = gl.getUniformLocation(program, "header");
    }
    gl.useProgram(program);
    geometry.sendHeader(header);
  }

  void delete() {
    gl.deleteProgram(program);
  }
}
