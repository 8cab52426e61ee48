package flatshade.web.lit;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.QualityGovernor;
import flatshade.stackmates.view.MatchView;
import flatshade.stackmates.view.Viewpoint;
import flatshade.web.gl.Graphics;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Draws a match in one or more viewports, at a quality that it lowers if frames are slow. */
public final class LitRenderer {
  private final Graphics graphics;
  private final WebGL2RenderingContext gl;
  private final QualityGovernor governor;
  private @Nullable Quality fixed;
  private Quality quality;
  private Painter painter;
  private double lastFrameMillis;

  /**
   * @param wanted as for {@link #quality(String)}
   */
  public LitRenderer(Graphics graphics, @Nullable String wanted) {
    this.graphics = graphics;
    gl = graphics.open(false);
    quality = graphics.software() ? Quality.LOW : Quality.HIGH;
    governor = new QualityGovernor(quality);
    painter = new Painter(gl);
    quality(wanted);
  }

  /**
   * Fixes the quality at {@code lowest}, {@code low}, {@code medium} or {@code high}. With {@code
   * auto}, or nothing, the renderer chooses.
   */
  public void quality(@Nullable String wanted) {
    fixed = null;
    if (wanted == null || wanted.isEmpty() || wanted.equals("auto")) {
      return;
    }
    for (Quality each : Quality.values()) {
      fixed = each.name().equalsIgnoreCase(wanted) ? each : fixed;
    }
    if (fixed == null) {
      throw new BadInput(
          "quality must be auto, high, medium, low or lowest, not \"" + wanted + "\".");
    }
  }

  /** The quality of the latest frame. */
  public Quality quality() {
    return quality;
  }

  /** Makes every GL object again, after the context was lost. */
  public void restore() {
    painter = new Painter(gl);
  }

  /**
   * Starts a frame.
   *
   * @param seconds game time since the last one; 0 while paused, when slowness means nothing
   */
  public void begin(double seconds) {
    double millis = Performance.now();
    Quality chosen = governor.afterFrame(seconds > 0 ? (millis - lastFrameMillis) / 1000 : 0);
    lastFrameMillis = millis;
    quality = fixed != null ? fixed : chosen;
    graphics.setScale(quality.scale);
    painter.begin(graphics.width(), graphics.height(), quality);
  }

  /** Draws a viewpoint in a part of the canvas, given in fractions of it from the top left. */
  public void draw(
      MatchView view, Viewpoint viewpoint, double left, double top, double width, double height) {
    int x = Numbers.round(left * graphics.width());
    int y = Numbers.round((1 - top - height) * graphics.height());
    int wide = Math.max(1, Numbers.round((left + width) * graphics.width()) - x);
    int high = Math.max(1, Numbers.round((1 - top) * graphics.height()) - y);
    painter.draw(view.scene(viewpoint, (float) wide / high, quality), x, y, wide, high);
  }
}
