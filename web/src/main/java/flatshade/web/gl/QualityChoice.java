package flatshade.web.gl;

import flatshade.engine.Names;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.QualityGovernor;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/**
 * The quality that was asked for, or else one that starts by the device and drops if it is slow.
 */
public final class QualityChoice {
  public static final List<String> IDS = List.of("auto", "high", "medium", "low", "lowest");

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
    String id = Setup.EMPTY.with("quality", wanted).choice("quality", "auto", IDS);
    fixed = null;
    for (Quality each : Quality.values()) {
      if (Names.same(each.name(), id)) {
        fixed = each;
        quality = each;
      }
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
