package flatshade.web.lit;

import flatshade.engine.scene.Lighting;
import flatshade.engine.scene.Rgb;
import flatshade.engine.scene.Scene;
import flatshade.web.gl.Graphics;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** One variant of the shaders, and its uniforms. */
final class LitProgram {
  private final WebGL2RenderingContext gl;
  private final WebGLProgram program;
  private final WebGLUniformLocation projection;
  private final WebGLUniformLocation sunProjection;
  private final WebGLUniformLocation eye;
  private final float[] entries = new float[16];
  private final FloatBuffer matrix =
      ByteBuffer.allocateDirect(16 * Float.BYTES).order(ByteOrder.nativeOrder()).asFloatBuffer();
  private @Nullable Lighting lighting;

  LitProgram(WebGL2RenderingContext gl, String switches) {
    this.gl = gl;
    program = Graphics.program(gl, LitShaders.vertex(switches), LitShaders.fragment(switches));
    projection = uniform("projection");
    sunProjection = uniform("sunProjection");
    eye = uniform("eye");
    gl.useProgram(program);
    gl.uniform1i(uniform("shadows"), Targets.SHADOW_UNIT);
  }

  void use(Scene scene, Matrix4f viewProjection) {
    gl.useProgram(program);
    set(projection, viewProjection);
    set(sunProjection, scene.sunProjection());
    Vector3f from = scene.camera().eye();
    gl.uniform3f(eye, from.x, from.y, from.z);
    Lighting light = scene.lighting();
    if (!light.equals(lighting)) {
      lighting = light;
      gl.uniform3f(uniform("toSun"), light.sunX(), light.sunY(), light.sunZ());
      set("sun", light.sun());
      set("sky", light.sky());
      set("bounce", light.bounce());
      set("shade", light.onGround(light.ground(), false));
    }
  }

  private void set(WebGLUniformLocation location, Matrix4f value) {
    matrix.put(0, value.get(entries));
    gl.uniformMatrix4fv(location, false, matrix);
  }

  private void set(String name, int rgb) {
    gl.uniform3f(uniform(name), Rgb.red(rgb), Rgb.green(rgb), Rgb.blue(rgb));
  }

  private WebGLUniformLocation uniform(String name) {
    return gl.getUniformLocation(program, name);
  }
}
