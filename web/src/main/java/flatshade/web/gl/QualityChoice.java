package flatshade.web.gl;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.QualityGovernor;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/**
 * The quality that was asked for, or else one that starts by the device and drops if it is slow.
 */
public final class QualityChoice {
  private final QualityGovernor governor;
  private @Nullable Quality fixed;
  private Quality quality;
  private double lastFrameMillis;

  /** The context must be open. */
  public QualityChoice(Graphics graphics) {
    quality = graphics.software() ? Quality.LOW : Quality.HIGH;
    governor = new QualityGovernor(quality);
  }

  /**
   * Fixes the quality at {@code lowest}, {@code low}, {@code medium} or {@code high}. With {@code
   * auto}, or nothing, it is chosen by the frame rate.
   */
  public void ask(String wanted) {
    fixed = null;
    for (Quality each : Quality.values()) {
      if (Names.same(each.name(), wanted)) {
        fixed = each;
        quality = each;
      }
    }
    if (fixed == null && !wanted.isEmpty() && !wanted.equals("auto")) {
      throw new BadInput(
          "quality must be auto, high, medium, low or lowest, not \"" + wanted + "\".");
    }
  }

  public Quality now() {
    return quality;
  }

  /**
   * Call once for each frame, which is then drawn at the quality returned.
   *
   * @param seconds game time since the last one; 0 while paused, when slowness means nothing
   */
  public Quality forFrame(double seconds) {
    if (fixed == null) {
      double millis = Performance.now();
      quality = governor.afterFrame(seconds > 0 ? (millis - lastFrameMillis) / 1000 : 0);
      lastFrameMillis = millis;
    }
    return quality;
  }
}
