package flatshade.e2e.support;

import com.microsoft.playwright.Page;
import java.util.List;

/**
 * A gamepad in one of the page's four sockets, since Chromium cannot emulate one. A test moves the
 * hardware, and the page sees what Chromium would let it: no pad until one has been used, 0 for an
 * axis until it has been near 0, and a new copy at each reading.
 */
public final class FakeGamepad {
  public static final int A = 0;
  public static final int B = 1;
  public static final int X = 2;
  public static final int Y = 3;
  public static final int START = 9;
  public static final int UP = 12;
  public static final int DOWN = 13;
  public static final int LEFT = 14;
  public static final int RIGHT = 15;

  /** The axes of {@link #unmapped}. */
  public static final int LEFT_TRIGGER_AXIS = 2;

  public static final int RIGHT_TRIGGER_AXIS = 5;
  private static final int D_PAD_AXIS = 9;

  /** Counts reads, so that a test can wait until the page has seen a change. */
  static final String SOCKETS =
      """
      (() => {
        let used = false;
        const reveal = (pad) => pad && {
          ...pad,
          buttons: pad.buttons.map((button) => ({...button})),
          axes: pad.axes.map((axis, i) => (pad.live[i] ||= Math.abs(axis) < 0.1) ? axis : 0),
        };
        navigator.sockets = [null, null, null, null];
        navigator.reads = 0;
        navigator.getGamepads = () => {
          navigator.reads++;
          return navigator.sockets.map((pad) => pad?.announced ? reveal(pad) : null);
        };
        navigator.announce = () => {
          used ||= navigator.sockets.map(reveal).some((pad) =>
              pad?.buttons.some((button) => button.pressed)
              || pad?.axes.some((axis) => Math.abs(axis) > 0.5));
          for (const pad of navigator.sockets.filter((pad) => used && pad && !pad.announced)) {
            pad.announced = true;
            dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: reveal(pad) }));
          }
          return used;
        };
      })();""";

  private static final String AWAIT_READ =
      """
      ;
      if (navigator.announce())
        for (let i = 0, before = navigator.reads; i < 500 && navigator.reads === before; i++)
          await new Promise((done) => setTimeout(done, 4));
      """;

  private final Page page;
  private final String socket;

  /** Plugs in a pad with the standard mapping. */
  public FakeGamepad(Page page, int index) {
    this(page, index, "standard", List.of(0, 0, 0, 0), 17);
  }

  private FakeGamepad(Page page, int index, String mapping, List<Integer> axes, int buttons) {
    this.page = page;
    socket = "navigator.sockets[" + index + "]";
    change(
        """
        %s = {index: %s, connected: true, mapping: '%s', axes: %s, live: [],
          buttons: Array.from({length: %s}, () => ({pressed: false, value: 0}))}"""
            .formatted(socket, index, mapping, axes, buttons));
  }

  /** Plugs in a pad that the browser does not know, whose triggers and D-pad are axes. */
  public static FakeGamepad unmapped(Page page, int index) {
    // The D-pad reads 0 until the pad's first report.
    return new FakeGamepad(page, index, "", List.of(0, 0, -1, 0, 0, -1, 0, 0, 0, 0), 12).centre();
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

  /** Pulls a trigger that is an axis, or lets it go. Either way it passes through the middle. */
  public FakeGamepad pull(int axis, boolean pulled) {
    String move = socket + ".axes[" + axis + "] = ";
    return change(move + 0.05, move + (pulled ? 1 : -1));
  }

  /** Holds a D-pad that is an axis, so many eighths of a turn clockwise from up. */
  public FakeGamepad point(int eighths) {
    return axis(D_PAD_AXIS, eighths * 2 / 7.0 - 1);
  }

  public FakeGamepad centre() {
    return point(8);
  }

  public void unplug() {
    change(socket + " = null");
  }

  /** The page reads the pads after each statement, with no trip back to the test in between. */
  private FakeGamepad change(String... statements) {
    page.evaluate("async () => { " + String.join(AWAIT_READ, statements) + AWAIT_READ + " }");
    return this;
  }
}
