package flatshade.web.gl;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.web.dom.Stage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;

/** The canvas and its context. The drawing buffer follows the element's size and pixel ratio. */
public final class Graphics {
  /** More pixels than this show no more on flat shapes, and make a phone hot. */
  private static final double MOST_PIXELS = 3840 * 2160;

  private final Stage stage;
  private @Nullable WebGL2RenderingContext context;
  private double scale = 1;
  private int width = 1;
  private int height = 1;

  public Graphics(Stage stage) {
    this.stage = stage;
    fit();
  }

  /** The context, which has a depth buffer. The first call decides whether it smooths edges. */
  public WebGL2RenderingContext open(boolean antialias) {
    if (context == null) {
      context = createContext(stage.getCanvas(), antialias);
    }
    if (context == null) {
      throw new BadInput(
          "Flatshade needs WebGL2, and this browser does not offer it."
              + " Turn on graphics acceleration in its settings, or try a current Firefox, Chrome or Safari.");
    }
    return context;
  }

  /** The drawing buffer's width in pixels. */
  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The element's width in CSS pixels, which is what a HUD is laid out in. */
  public double cssWidth() {
    return stage.getWidth();
  }

  public double cssHeight() {
    return stage.getHeight();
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
    double area = Math.max(1, cssWidth() * cssHeight());
    double ratio = Math.min(stage.getPixelRatio(), Math.sqrt(MOST_PIXELS / area)) * scale;
    int newWidth = Math.max(1, Numbers.round(cssWidth() * ratio));
    int newHeight = Math.max(1, Numbers.round(cssHeight() * ratio));
    if (newWidth == width && newHeight == height) {
      return false;
    }
    width = newWidth;
    height = newHeight;
    stage.getCanvas().setWidth(width);
    stage.getCanvas().setHeight(height);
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
    WebGLProgram program = gl.createProgram();
    WebGLShader first = attach(gl, program, WebGL2RenderingContext.VERTEX_SHADER, vertex);
    WebGLShader second = attach(gl, program, WebGL2RenderingContext.FRAGMENT_SHADER, fragment);
    gl.linkProgram(program);
    if (!gl.getProgramParameterb(program, WebGL2RenderingContext.LINK_STATUS)
        && !gl.isContextLost()) {
      throw new IllegalStateException(
          gl.getShaderInfoLog(first) + gl.getShaderInfoLog(second) + gl.getProgramInfoLog(program));
    }
    gl.deleteShader(first);
    gl.deleteShader(second);
    return program;
  }

  private static WebGLShader attach(
      WebGL2RenderingContext gl, WebGLProgram program, int type, String source) {
    WebGLShader shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  }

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
