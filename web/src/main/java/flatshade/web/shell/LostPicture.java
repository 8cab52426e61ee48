package flatshade.web.shell;

import flatshade.web.dom.Stage;
import flatshade.web.screens.Screen;
import org.jspecify.annotations.Nullable;

/** Tells the player when the browser has taken the graphics away and not soon given them back. */
final class LostPicture {
  /** A driver that restarts is usually back within this. */
  private static final double PATIENCE_MILLIS = 2000;

  private final Host host;
  private final Stage stage;
  private @Nullable Screen screen;
  private double lostAt = Double.NaN;
  private boolean told;

  LostPicture(Host host, Stage stage) {
    this.host = host;
    this.stage = stage;
  }

  void frame() {
    if (!host.graphics().lost()) {
      lostAt = Double.NaN;
      told = false;
      if (screen != null) {
        screen.close();
      }
    } else if (Double.isNaN(lostAt)) {
      lostAt = stage.getNow();
    } else if (stage.getNow() - lostAt > PATIENCE_MILLIS && !(told && host.screens().any())) {
      tell();
    }
  }

  /** The pause screen is beneath, to save from, and to hold the game if the picture returns. */
  private void tell() {
    String message = host.words().text("shell.picture.lost");
    host.pause();
    Screen opened = host.screens().open(host.words().text("shell.picture.title"));
    screen = opened.onClose(() -> screen = null);
    opened.text(message).attr("role", "alert");
    opened.primary(host.words().text("shell.menu.back"), opened::close);
    opened.button(host.words().text("shell.picture.restart"), stage::retry);
    if (!told) {
      stage.emit("error", message);
    }
    told = true;
  }
}
