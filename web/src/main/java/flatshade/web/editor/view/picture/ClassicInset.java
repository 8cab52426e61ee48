package flatshade.web.editor.view.picture;

import flatshade.engine.BadInput;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Plot;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.core.Player;
import flatshade.freescape.styles.classic.Classic;
import flatshade.freescape.styles.classic.ClassicScreen;
import flatshade.web.dom.El;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;

/** A small picture, in classic style, of what a player would see from the cursor. */
public final class ClassicInset {
  private final El box;
  private final El caption;
  private final HTMLCanvasElement canvas;
  private @Nullable Plot plot;
  private @Nullable FreescapeGame game;
  private double eyeHeight;
  private List<Object> drawn = List.of();

  public ClassicInset(El parent) {
    box = parent.add("figure", "classic-inset").show(false);
    canvas = (HTMLCanvasElement) box.add("canvas", "").attr("aria-hidden", "true").node();
    caption = box.add("figcaption", "");
  }

  public void hide() {
    box.show(false);
  }

  public void draw(Plot now, Point ground, double yaw) {
    box.show(true);
    List<Object> subject = List.of(now, ground, yaw);
    if (!now.equals(plot)) {
      start(now);
    }
    if (game == null || subject.equals(drawn) || !(game.style() instanceof Classic classic)) {
      return;
    }
    drawn = subject;
    // Classic style keeps the player within the area, and turns by steps of five degrees.
    Player player = game.simulation().player();
    player.moveTo(within(ground.x()), Point.inCells(ground.y()) + eyeHeight, within(ground.z()));
    player.face(Angle.wrap(5 * Numbers.round(yaw / 5)), 0, 0);
    ClassicScreen screen = new ClassicScreen(classic);
    screen.refresh(true);
    paint(canvas, screen.width(), screen.height(), Int32Array.copyFromJavaArray(screen.colours()));
  }

  private void start(Plot now) {
    plot = now;
    try {
      game =
          FreescapeGame.start(
              Setup.EMPTY.with("style", "classic").with("area", Integer.toString(now.area().id())),
              now.world());
      eyeHeight = game.simulation().player().y() - game.simulation().player().feet();
      caption.text("Classic, from the cursor");
    } catch (BadInput unplayable) {
      game = null;
      caption.text("Classic needs a world that can be played");
    }
  }

  private static double within(int units) {
    return Numbers.clamp(Point.inCells(units), 0.5, 126.5);
  }

  @JSBody(
      params = {"canvas", "width", "height", "colours"},
      script =
          """
      canvas.width = width;
      canvas.height = height;
      var image = new ImageData(width, height);
      var bytes = new DataView(image.data.buffer);
      colours.forEach(function (rgb, i) { bytes.setUint32(4 * i, rgb << 8 | 255); });
      canvas.getContext('2d').putImageData(image, 0, 0);""")
  private static native void paint(
      HTMLCanvasElement canvas, int width, int height, Int32Array colours);
}
