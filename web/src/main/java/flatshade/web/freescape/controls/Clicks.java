package flatshade.web.freescape.controls;

import flatshade.web.dom.Stage;
import org.teavm.jso.browser.Window;

/** Tells a click on the picture from a drag across it. */
final class Clicks {
  private static final double STEADY_PIXELS = 6;
  private static final int LINGER_TICKS = 25;

  private double x;
  private double y;

  private boolean down;

  /** A press reaches the ticks a little after it happens, so it is remembered for a while. */
  private int ticksLeft;

  Clicks(Stage stage, Runnable clicked) {
    stage.listen(
        stage.getCanvas(),
        "pointerdown",
        event -> {
          down = true;
          ticksLeft = LINGER_TICKS;
          x = event.getClientX();
          y = event.getClientY();
        });
    stage.listen(
        stage.getCanvas(),
        "pointerup",
        event -> {
          double moved = Math.abs(event.getClientX() - x) + Math.abs(event.getClientY() - y);
          if (moved < STEADY_PIXELS) {
            clicked.run();
          }
        });
    stage.listen(Window.current(), "pointerup", event -> down = false);
  }

  /** Ask once a tick. */
  boolean pressed() {
    ticksLeft = down ? LINGER_TICKS : Math.max(0, ticksLeft - 1);
    return ticksLeft > 0;
  }
}
