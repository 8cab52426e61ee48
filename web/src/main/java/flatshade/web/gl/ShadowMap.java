package flatshade.web.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COMPARE_REF_TO_TEXTURE;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_COMPARE_MODE;
import static org.teavm.jso.webgl.WebGLRenderingContext.CLAMP_TO_EDGE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_ATTACHMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_COMPONENT16;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLTexture;

/** Depths as the sun sees them, in a texture that stays bound to a unit of its own. */
public final class ShadowMap {
  private final WebGL2RenderingContext gl;
  private final int unit;
  private final WebGLFramebuffer target;
  private @Nullable WebGLTexture depths;
  private int size;

  public ShadowMap(WebGL2RenderingContext gl, int unit) {
    this.gl = gl;
    this.unit = unit;
    target = gl.createFramebuffer();
  }

  /** Gives it so many texels a side. True if that made it afresh, which leaves it bound. */
  public boolean fit(int side) {
    if (side == size) {
      return false;
    }
    size = side;
    gl.deleteTexture(depths);
    depths = gl.createTexture();
    gl.activeTexture(TEXTURE0 + unit);
    gl.bindTexture(TEXTURE_2D, depths);
    gl.texStorage2D(TEXTURE_2D, 1, DEPTH_COMPONENT16, size, size);
    gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
    gl.texParameteri(TEXTURE_2D, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE);
    gl.activeTexture(TEXTURE0);
    gl.bindFramebuffer(FRAMEBUFFER, target);
    gl.framebufferTexture2D(FRAMEBUFFER, DEPTH_ATTACHMENT, TEXTURE_2D, depths, 0);
    return true;
  }

  /** Leaves the map's outermost texels empty, so that whatever lies beyond it is lit. */
  public void bind() {
    gl.bindFramebuffer(FRAMEBUFFER, target);
    gl.viewport(1, 1, size - 2, size - 2);
  }
}
