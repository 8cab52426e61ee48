package flatshade.web.lit;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.QualityGovernor;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.present.MatchView;
import flatshade.stackmates.present.hud.Pane;
import flatshade.web.gl.Graphics;
import java.util.List;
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
  public LitRenderer(Graphics graphics, String wanted) {
    this.graphics = graphics;
    gl = graphics.open(false);
    quality = graphics.software() ? Quality.LOW : Quality.HIGH;
    governor = new QualityGovernor(quality);
    quality(wanted);
    painter = new Painter(gl, quality);
  }

  /**
   * Fixes the quality at {@code lowest}, {@code low}, {@code medium} or {@code high}. With {@code
   * auto}, or nothing, the renderer chooses.
   */
  public void quality(String wanted) {
    fixed = Ids.find(wanted, List.of(Quality.values()));
    quality = fixed == null ? quality : fixed;
    if (fixed == null && !wanted.isEmpty() && !wanted.equals("auto")) {
      throw new BadInput(
          "quality must be auto, high, medium, low or lowest, not \"" + wanted + "\".");
    }
  }

  /** Makes every GL object again, after the context was lost. */
  public void restore() {
    painter = new Painter(gl, quality);
  }

  /**
   * Draws a frame, with one of the view's viewpoints in each pane.
   *
   * @param seconds game time since the last one; 0 while paused, when slowness means nothing
   */
  public void draw(MatchView view, List<Pane> panes, double seconds) {
    if (fixed == null) {
      double millis = Performance.now();
      quality = governor.afterFrame(seconds > 0 ? (millis - lastFrameMillis) / 1000 : 0);
      lastFrameMillis = millis;
    }
    graphics.setScale(quality.scale);
    painter.begin(graphics.width(), graphics.height(), quality);
    for (int i = 0; i < panes.size(); i++) {
      Pane pane = panes.get(i);
      int x = Numbers.round(pane.left() * graphics.width());
      int y = Numbers.round((1 - pane.top() - pane.height()) * graphics.height());
      int wide = Math.max(1, Numbers.round((pane.left() + pane.width()) * graphics.width()) - x);
      int high = Math.max(1, Numbers.round((1 - pane.top()) * graphics.height()) - y);
      painter.draw(
          view.scene(view.viewpoint(i), (float) wide / high, quality), x, y, wide, high, i == 0);
    }
    painter.end();
  }
}
