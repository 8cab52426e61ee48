package flatshade.web.freescape.display;

import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA32F;
import static org.teavm.jso.webgl.WebGLRenderingContext.CLAMP_TO_EDGE;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR_MIPMAP_NEAREST;
import static org.teavm.jso.webgl.WebGLRenderingContext.NEAREST;
import static org.teavm.jso.webgl.WebGLRenderingContext.REPEAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import java.util.Arrays;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** A texture that stays bound to a unit of its own. It starts unsmoothed. */
final class GpuImage {
  private final WebGL2RenderingContext gl;
  private final int unit;

  GpuImage(WebGL2RenderingContext gl, int unit) {
    this.gl = gl;
    this.unit = unit;
    gl.activeTexture(TEXTURE0 + unit);
    gl.bindTexture(TEXTURE_2D, gl.createTexture());
    gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST);
    gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
  }

  /** Fills it with colours as 0xRRGGBB, row by row. A shader reads them as {@code bgr}. */
  void paint(int width, int height, int[] pixels) {
    Uint8Array bytes = new Uint8Array(Int32Array.copyFromJavaArray(pixels).getBuffer());
    gl.activeTexture(TEXTURE0 + unit);
    gl.texImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, RGBA, UNSIGNED_BYTE, bytes);
  }

  /** Makes what was last painted repeat, and blur with distance. */
  void tile() {
    gl.activeTexture(TEXTURE0 + unit);
    gl.generateMipmap(TEXTURE_2D);
    gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR_MIPMAP_NEAREST);
    gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, REPEAT);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, REPEAT);
  }

  /** Fills it with numbers, four to a texel, in as many rows as they need. */
  void store(int width, float[] numbers) {
    int height = numbers.length / (4 * width) + 1;
    Float32Array padded =
        Float32Array.copyFromJavaArray(Arrays.copyOf(numbers, 4 * width * height));
    gl.activeTexture(TEXTURE0 + unit);
    gl.texImage2D(TEXTURE_2D, 0, RGBA32F, width, height, 0, RGBA, FLOAT, padded);
  }
}
