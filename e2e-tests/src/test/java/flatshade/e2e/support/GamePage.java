package flatshade.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One {@code <flatshade-game>}, driven with real input and steered by its {@code state()}. */
public final class GamePage {
  private static final int POLL_MILLIS = 15;

  private final Frame frame;
  private final String selector;

  public GamePage(Page page) {
    this(page.mainFrame(), "flatshade-game");
  }

  public GamePage(Frame frame, String selector) {
    this.frame = frame;
    this.selector = selector;
  }

  public Page page() {
    return frame.page();
  }

  /** Finds something inside the element by a CSS selector. */
  public Locator find(String css) {
    return frame.locator(selector).locator(css);
  }

  public Locator button(String name) {
    return frame
        .locator(selector)
        .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name));
  }

  /** Waits for the first frame. Fails with the element's own message if it shows one instead. */
  public GamePage ready() {
    find(".stage:not(.loading)").waitFor();
    assertThat(find(".failure p").allTextContents()).isEmpty();
    return this;
  }

  /** Waits for the element to give up, and returns what it says. */
  public String failure() {
    return find(".failure p").textContent();
  }

  /** Waits for a notice, and returns it. */
  public String notice() {
    return find(".notice:not(:empty)").textContent();
  }

  /** Evaluates JavaScript in which {@code game} is the element and {@code s} is its state. */
  public Object evaluate(String expression) {
    return frame.evaluate(inScope(expression), selector);
  }

  public JsonObject state() {
    return JsonParser.parseString((String) evaluate("JSON.stringify(s)")).getAsJsonObject();
  }

  /** A number from the state, such as {@code s.player.x}. */
  public double number(String expression) {
    return ((Number) evaluate(expression)).doubleValue();
  }

  /** Waits for a condition such as {@code s.player.area === 2}. */
  public GamePage until(String condition) {
    try {
      frame.waitForFunction(
          inScope(condition),
          selector,
          new Frame.WaitForFunctionOptions().setPollingInterval(POLL_MILLIS));
    } catch (TimeoutError e) {
      throw new AssertionError("Never true: " + condition + ", in " + state(), e);
    }
    return this;
  }

  /** Waits for the game to play so many more ticks. */
  public GamePage ticks(int count) {
    return until("s.tick >= " + ((int) number("s.tick") + count));
  }

  /** Waits for two frames to be drawn, paused or not. */
  public GamePage frames() {
    evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    return this;
  }

  /** Taps keys in turn, named by position: {@code KeyE}, {@code Escape}. */
  public GamePage press(String... keys) {
    for (String key : keys) {
      page().keyboard().press(key);
    }
    return this;
  }

  /** Holds keys together until a condition is true. */
  public GamePage holdUntil(String condition, String... keys) {
    Stream.of(keys).forEach(page().keyboard()::down);
    until(condition);
    Stream.of(keys).forEach(page().keyboard()::up);
    return this;
  }

  /** A locked mouse has no place, only a distance, which a real event cannot be given. */
  public GamePage moveLockedMouse(int right) {
    find("canvas")
        .evaluate(
            "(canvas, movementX) => canvas.dispatchEvent(new PointerEvent('pointermove', {movementX, bubbles: true}))",
            right);
    return this;
  }

  public GamePage drop(String name, byte[] bytes) {
    drop(find(".stage"), name, bytes);
    return this;
  }

  public static void drop(Locator target, String name, byte[] bytes) {
    drop(target, List.of(Map.entry(name, bytes)));
  }

  /** Drops files, by name, on any element, as a drag from the desktop does. */
  public static void drop(Locator target, List<Map.Entry<String, byte[]>> files) {
    target.evaluate(
        """
        (target, files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, base64] of files)
            dataTransfer.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], name));
          target.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true, composed: true}));
        }""",
        files.stream()
            .map(
                file -> List.of(file.getKey(), Base64.getEncoder().encodeToString(file.getValue())))
            .toList());
  }

  /** Clicks a button that asks for a file, and answers with one. */
  public GamePage choose(String button, String name, byte[] bytes) {
    page()
        .waitForFileChooser(() -> button(button).click())
        .setFiles(new FilePayload(name, "application/octet-stream", bytes));
    return this;
  }

  private static String inScope(String expression) {
    return "selector => { const game = document.querySelector(selector), s = game?.state?.(); return s && ("
        + expression
        + "); }";
  }
}
