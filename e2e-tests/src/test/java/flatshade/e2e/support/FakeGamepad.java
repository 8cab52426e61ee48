package flatshade.e2e.support;

import com.microsoft.playwright.Page;
import java.util.List;

/** A gamepad in one of the page's four sockets. Chromium has no way to emulate a real one. */
public final class FakeGamepad {
  public static final int A = 0;
  public static final int B = 1;
  public static final int START = 9;
  public static final int UP = 12;
  public static final int DOWN = 13;
  public static final int LEFT = 14;
  public static final int RIGHT = 15;

  /** Counts reads, so that a test can wait until the page has seen a change. */
  static final String SOCKETS =
      """
      navigator.sockets = [null, null, null, null];
      navigator.reads = 0;
      navigator.getGamepads = () => (navigator.reads++, navigator.sockets);""";

  private final Page page;
  private final String socket;

  /** Plugs in a pad with the standard mapping. */
  public FakeGamepad(Page page, int index) {
    this(page, index, "standard", List.of(0, 0, 0, 0));
  }

  public FakeGamepad(Page page, int index, String mapping, List<Integer> restingAxes) {
    this.page = page;
    socket = "navigator.sockets[" + index + "]";
    change(
        socket
            + " = {index: "
            + index
            + ", connected: true, mapping: '"
            + mapping
            + "', axes: "
            + restingAxes
            + ", buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))}");
  }

  public FakeGamepad tap(int... buttons) {
    for (int button : buttons) {
      hold(button, true).hold(button, false);
    }
    return this;
  }

  public FakeGamepad hold(int button, boolean down) {
    return change(
        socket + ".buttons[" + button + "] = {pressed: " + down + ", value: +" + down + "}");
  }

  public FakeGamepad axis(int axis, double position) {
    return change(socket + ".axes[" + axis + "] = " + position);
  }

  public void unplug() {
    change(socket + " = null");
  }

  private FakeGamepad change(String statement) {
    page.evaluate(
        "async () => { "
            + statement
            + "; const before = navigator.reads;"
            + " for (let i = 0; i < 500 && navigator.reads === before; i++) await new Promise(done => setTimeout(done, 4)); }");
    return this;
  }
}
