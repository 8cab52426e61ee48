package flatshade.e2e.support;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one browser that all tests share. It closes when the JVM does. */
public final class Chromium {
  public static final List<String> FLAGS =
      List.of(
          "--use-angle=swiftshader",
          "--enable-unsafe-swiftshader",
          "--disable-background-networking",
          "--disable-component-update");

  /** The headless shell comes first, since it opens pages much faster. */
  private static final List<String> NAMES =
      List.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

  private static Playwright playwright;
  private static Browser browser;

  private Chromium() {}

  static synchronized Browser browser() {
    if (playwright == null) {
      playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
    }
    if (browser == null) {
      BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setArgs(FLAGS);
      // With no path, Playwright uses its own Chromium, which scripts/test installs.
      find().ifPresent(options::setExecutablePath);
      browser = playwright.chromium().launch(options);
    }
    return browser;
  }

  /** The next page gets a new browser. */
  public static synchronized void quit() {
    if (browser != null) {
      browser.close();
      browser = null;
    }
  }

  /** The one that is named or on the path, if there is one. */
  public static Optional<Path> find() {
    String named = System.getenv().getOrDefault("CHROMIUM", "");
    return named.isEmpty()
        ? onPath(NAMES)
        : onPath(List.of(named)).or(() -> Optional.of(Path.of(named)));
  }

  private static Optional<Path> onPath(List<String> names) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .flatMap(folder -> names.stream().map(Path.of(folder)::resolve))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
