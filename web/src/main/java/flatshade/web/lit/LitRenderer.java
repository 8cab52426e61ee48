package flatshade.web.lit;

import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Scene;
import flatshade.stackmates.present.MatchView;
import flatshade.stackmates.present.hud.Pane;
import flatshade.web.gl.Graphics;
import flatshade.web.gl.QualityChoice;
import java.util.List;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Draws a match in one or more viewports, at a quality that it lowers if frames are slow. */
public final class LitRenderer {
  private final Graphics graphics;
  private final WebGL2RenderingContext gl;
  private final QualityChoice choice;
  private Painter painter;

  /**
   * @param wanted as for {@link #quality(String)}
   */
  public LitRenderer(Graphics graphics, String wanted) {
    this.graphics = graphics;
    gl = graphics.open(false);
    choice = new QualityChoice(graphics);
    quality(wanted);
    painter = new Painter(gl, choice.now());
  }

  /**
   * Fixes the quality at {@code lowest}, {@code low}, {@code medium} or {@code high}. With {@code
   * auto}, or nothing, the renderer chooses.
   */
  public void quality(String wanted) {
    choice.ask(wanted);
  }

  public Quality quality() {
    return choice.now();
  }

  /** Draws a scene that is no match's over the whole canvas. */
  public void draw(Scene scene) {
    painter.begin(graphics.width(), graphics.height(), scene.quality());
    painter.draw(scene, 0, 0, graphics.width(), graphics.height(), true);
    painter.end();
  }

  /** Makes every GL object again, after the context was lost. */
  public void restore() {
    painter = new Painter(gl, choice.now());
  }

  /**
   * Draws a frame, with one of the view's viewpoints in each pane.
   *
   * @param seconds game time since the last one; 0 while paused, when slowness means nothing
   */
  public void draw(MatchView view, List<Pane> panes, double seconds) {
    Quality quality = choice.forFrame(seconds);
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
