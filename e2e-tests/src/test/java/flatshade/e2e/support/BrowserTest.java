package flatshade.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test its own site and browser profiles, and fails it on any uncaught page error. */
public abstract class BrowserTest {
  /** Drawing in software would take most of the time of a test that looks at no picture. */
  public static final String UNDRAWN =
      "['drawArrays', 'drawArraysInstanced', 'clear', 'blitFramebuffer']"
          + ".forEach(name => WebGL2RenderingContext.prototype[name] = () => {});";

  /** The folder for pictures of the layout tests; empty for none. */
  public static final String SHOTS = System.getProperty("flatshade.shots", "");

  private static final double PATIENCE_MILLIS = 60_000;

  static {
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
  }

  protected final Site site = new Site();
  protected final List<String> pageErrors = new ArrayList<>();
  private final List<BrowserContext> contexts = new ArrayList<>();

  /** A benchmark is not run as a test, and so always draws. */
  private boolean draws = true;

  @BeforeEach
  void drawOnlyIfAsked() {
    draws = getClass().isAnnotationPresent(Drawn.class) || !SHOTS.isEmpty();
  }

  /** A small window, since software drawing costs by the pixel. */
  protected static Browser.NewContextOptions desktop() {
    return new Browser.NewContextOptions()
        .setViewportSize(640, 360)
        .setServiceWorkers(ServiceWorkerPolicy.BLOCK);
  }

  protected static Browser.NewContextOptions phone(int width, int height) {
    return desktop().setViewportSize(width, height).setHasTouch(true).setIsMobile(true);
  }

  /** Opens {@code index.html} with parameters in a new profile, and waits for the first frame. */
  protected GamePage play(String query) {
    return play(newPage(desktop()), query);
  }

  protected GamePage play(Page page, String query) {
    page.navigate(site.url("index.html?" + query));
    return new GamePage(page).ready();
  }

  /** A blank page in a new profile. */
  protected Page newPage(Browser.NewContextOptions options) {
    BrowserContext context = Chromium.browser().newContext(options);
    contexts.add(context);
    context.setDefaultTimeout(PATIENCE_MILLIS);
    context.onWebError(error -> pageErrors.add(error.error()));
    context.onConsoleMessage(
        message -> {
          if (message.type().equals("error") && message.location().contains("/shell/stage.js")) {
            pageErrors.add(message.text());
          }
        });
    context.addInitScript(FakeGamepad.SOCKETS);
    context.addInitScript(FakePointerLock.SCRIPT);
    // A new profile is refused lasting storage, and the notice of that would be taken for others.
    context.addInitScript(
        "if (window.StorageManager) StorageManager.prototype.persist = async () => true");
    if (!draws) {
      context.addInitScript(UNDRAWN);
    }
    return context.newPage();
  }

  @AfterEach
  void closeAndCheckForPageErrors() {
    contexts.forEach(BrowserContext::close);
    site.close();
    assertThat(pageErrors).isEmpty();
  }
}
