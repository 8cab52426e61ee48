package flatshade.web.shell;

import flatshade.engine.messages.Messages;
import flatshade.web.dom.Stage;
import flatshade.web.screens.Screen;
import org.teavm.jso.JSBody;

/** The menu that Escape opens. */
final class PauseScreen {
  private PauseScreen() {}

  static Screen open(Host host, Stage stage, App app) {
    Messages words = host.words();
    Screen screen = host.screens().open(words.text(app.pauseTitle()), "pause");
    screen.primary(words.text("shell.menu.resume"), screen::close);
    app.fillPauseScreen(screen);
    host.sharing().addEditButton(screen);
    screen.button(words.text("shell.menu.settings"), host::openSettings);
    if (fullscreenAllowed()) {
      screen.button(words.text("shell.menu.full-screen"), stage::toggleFullscreen);
    }
    if (host.canLeave()) {
      screen.button(words.text("shell.menu.all-games"), host::leave);
    }
    return screen;
  }

  @JSBody(script = "return !!document.fullscreenEnabled;")
  private static native boolean fullscreenAllowed();
}
