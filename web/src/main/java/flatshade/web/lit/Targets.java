package flatshade.web.lit;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COLOR_ATTACHMENT0;
import static org.teavm.jso.webgl.WebGL2RenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGL2RenderingContext.DEPTH_ATTACHMENT;
import static org.teavm.jso.webgl.WebGL2RenderingContext.DEPTH_COMPONENT24;
import static org.teavm.jso.webgl.WebGL2RenderingContext.DRAW_FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.NEAREST;
import static org.teavm.jso.webgl.WebGL2RenderingContext.READ_FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RENDERBUFFER;

import flatshade.engine.scene.Quality;
import flatshade.web.gl.ShadowMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLRenderbuffer;

/**
 * What is drawn into: the shadow map, and the picture. Edges are smoothed here and not by the
 * canvas, whose smoothing could never be turned off again.
 */
final class Targets {
  static final int SHADOW_UNIT = 1;

  private static final int SAMPLES = 4;

  /** Missing from TeaVM's list of constants. */
  private static final int RGBA8 = 0x8058;

  private final WebGL2RenderingContext gl;
  private final ShadowMap shadowMap;
  private final WebGLFramebuffer sampled;

  /** Samples resolve only into their own format, which the canvas may not have. */
  private final WebGLFramebuffer resolved;

  private final List<WebGLRenderbuffer> buffers = new ArrayList<>();
  private int width;
  private int height;
  private boolean smooth;

  Targets(WebGL2RenderingContext gl) {
    this.gl = gl;
    shadowMap = new ShadowMap(gl, SHADOW_UNIT);
    sampled = gl.createFramebuffer();
    resolved = gl.createFramebuffer();
  }

  void fit(int newWidth, int newHeight, Quality quality) {
    if (quality.shadowSize > 0) {
      shadowMap.fit(quality.shadowSize);
    }
    if (newWidth == width && newHeight == height && quality.fine == smooth) {
      return;
    }
    width = newWidth;
    height = newHeight;
    smooth = quality.fine;
    for (WebGLRenderbuffer buffer : buffers) {
      gl.deleteRenderbuffer(buffer);
    }
    buffers.clear();
    if (smooth) {
      attach(sampled, COLOR_ATTACHMENT0, RGBA8, SAMPLES);
      attach(sampled, DEPTH_ATTACHMENT, DEPTH_COMPONENT24, SAMPLES);
      attach(resolved, COLOR_ATTACHMENT0, RGBA8, 0);
    }
  }

  private void attach(WebGLFramebuffer target, int point, int format, int samples) {
    WebGLRenderbuffer buffer = gl.createRenderbuffer();
    buffers.add(buffer);
    gl.bindRenderbuffer(RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(RENDERBUFFER, samples, format, width, height);
    gl.bindFramebuffer(FRAMEBUFFER, target);
    gl.framebufferRenderbuffer(FRAMEBUFFER, point, RENDERBUFFER, buffer);
  }

  void bindShadowMap() {
    shadowMap.bind();
  }

  void bindPicture() {
    gl.bindFramebuffer(FRAMEBUFFER, smooth ? sampled : null);
  }

  /** Puts the picture on the canvas, if it is not there already. */
  void present() {
    if (smooth) {
      copyTo(resolved);
      gl.bindFramebuffer(READ_FRAMEBUFFER, resolved);
      copyTo(null);
    }
  }

  private void copyTo(@Nullable WebGLFramebuffer target) {
    gl.bindFramebuffer(DRAW_FRAMEBUFFER, target);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, COLOR_BUFFER_BIT, NEAREST);
  }
}
