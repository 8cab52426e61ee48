package flatshade.web.shell;

import flatshade.web.dom.Stage;
import flatshade.web.screens.Screen;
import org.teavm.jso.JSBody;

/** The menu that Escape opens. */
final class PauseScreen {
  private PauseScreen() {}

  static void open(Host host, Stage stage, App app) {
    Screen screen = host.screens().open("Paused", "pause");
    screen.primary("Resume", screen::close);
    app.fillPauseScreen(screen);
    screen.button("Settings", host::openSettings);
    if (fullscreenAllowed()) {
      screen.button("Full screen", stage::toggleFullscreen);
    }
    if (host.canLeave()) {
      screen.button("All games", host::leave);
    }
  }

  @JSBody(script = "return !!document.fullscreenEnabled;")
  private static native boolean fullscreenAllowed();
}
