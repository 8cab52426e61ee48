package flatshade.web.gl;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.web.dom.Surface;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;

/** The canvas and its context. The drawing buffer follows the element's size and pixel ratio. */
public final class Graphics {
  /** More pixels than this show no more on flat shapes, and make a phone hot. */
  private static final double MOST_PIXELS = 3840 * 2160;

  private final Surface surface;
  private @Nullable WebGL2RenderingContext context;
  private double cssWidth;
  private double cssHeight;
  private double scale = 1;
  private int width = 1;
  private int height = 1;

  public Graphics(Surface surface) {
    this.surface = surface;
    fit();
  }

  /** The context, which has a depth buffer. The first call decides whether it smooths edges. */
  public WebGL2RenderingContext open(boolean antialias) {
    if (context == null) {
      context = createContext(surface.getCanvas(), antialias);
    }
    if (context == null) {
      throw new BadInput(Message.of("shell.picture.no-webgl"));
    }
    return context;
  }

  /**
   * For shaders whose flat values are the same at each corner of a triangle. Direct3D and Metal
   * take the first corner's, and imitate OpenGL's choice of the last at a cost.
   */
  @JSBody(
      params = "gl",
      script =
          """
      var choice = gl.getExtension('WEBGL_provoking_vertex');
      if (choice) choice.provokingVertexWEBGL(choice.FIRST_VERTEX_CONVENTION_WEBGL);""")
  public static native void takeFlatValuesFromAnyCorner(WebGL2RenderingContext gl);

  /** The drawing buffer's width in pixels. */
  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The element's width in CSS pixels, which is what a HUD is laid out in. */
  public double cssWidth() {
    return cssWidth;
  }

  public double cssHeight() {
    return cssHeight;
  }

  /** Draws at a share of the display's resolution, from the next frame on. */
  public void setScale(double share) {
    scale = share;
  }

  /** Whether the open context is drawn by the processor, with no GPU. */
  public boolean software() {
    return context != null && isSoftware(context);
  }

  public boolean lost() {
    return context != null && context.isContextLost();
  }

  /** Resizes the drawing buffer if it needs it, and says whether it did. */
  public boolean fit() {
    cssWidth = surface.getWidth();
    cssHeight = surface.getHeight();
    double densest = Math.sqrt(MOST_PIXELS / (cssWidth * cssHeight));
    double ratio = Math.min(surface.getPixelRatio(), densest) * scale;
    int newWidth = Math.max(1, Numbers.round(cssWidth * ratio));
    int newHeight = Math.max(1, Numbers.round(cssHeight * ratio));
    if (newWidth == width && newHeight == height) {
      return false;
    }
    width = newWidth;
    height = newHeight;
    surface.getCanvas().setWidth(width);
    surface.getCanvas().setHeight(height);
    return true;
  }

  /** Gives the GPU's memory back now, rather than when the canvas is collected. */
  public void close() {
    if (context != null) {
      lose(context);
    }
  }

  /** Compiles and links two shaders. A mistake in either throws, with the compiler's log. */
  public static WebGLProgram program(WebGL2RenderingContext gl, String vertex, String fragment) {
    return await(gl, link(gl, vertex, fragment));
  }

  /** The first half of {@link #program}. The browser does the work while the script goes on. */
  @JSBody(
      params = {"gl", "vertex", "fragment"},
      script =
          """
      var program = gl.createProgram();
      [vertex, fragment].forEach(function(source, index) {
        var shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
        if (!shader) return;
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
      });
      if (program) gl.linkProgram(program);
      gl.flush();
      return program;""")
  public static native WebGLProgram link(WebGL2RenderingContext gl, String vertex, String fragment);

  /** The second half, which blocks until the program is linked. */
  public static WebGLProgram await(WebGL2RenderingContext gl, WebGLProgram program) {
    String log = failure(gl, program);
    if (log != null) {
      throw new IllegalStateException(log);
    }
    return program;
  }

  @JSBody(
      params = {"gl", "program"},
      script =
          """
      if (!program || gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return null;
      return gl.getAttachedShaders(program).map(gl.getShaderInfoLog, gl) + gl.getProgramInfoLog(program);""")
  private static native @Nullable String failure(WebGL2RenderingContext gl, WebGLProgram program);

  @JSBody(
      params = {"canvas", "smooth"},
      script = "return canvas.getContext('webgl2', {antialias: !!smooth, alpha: false});")
  private static native @Nullable WebGL2RenderingContext createContext(
      HTMLCanvasElement canvas, boolean smooth);

  @JSBody(
      params = "gl",
      script =
          """
      var info = gl.getExtension('WEBGL_debug_renderer_info');
      var name = gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
      return /swiftshader|llvmpipe|software|basic render/i.test(name);""")
  private static native boolean isSoftware(WebGL2RenderingContext gl);

  @JSBody(
      params = "gl",
      script = "var loser = gl.getExtension('WEBGL_lose_context'); if (loser) loser.loseContext();")
  private static native void lose(WebGL2RenderingContext gl);
}
