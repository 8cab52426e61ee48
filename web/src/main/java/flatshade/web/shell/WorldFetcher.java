package flatshade.web.shell;

import flatshade.engine.resources.Bundled;
import flatshade.web.dom.El;
import flatshade.web.dom.Lists;
import flatshade.web.dom.Stage;
import flatshade.web.dom.Upload;
import flatshade.web.screens.Screen;

/** Fetches each bundled world when something first reads it, and then runs that again. */
final class WorldFetcher {
  private static final String ROOT = "/flatshade/";

  private final Host host;
  private final Stage stage;
  private final Director director;
  private boolean running;
  private int latest;

  WorldFetcher(Host host, Stage stage, Director director) {
    this.host = host;
    this.stage = stage;
    this.director = director;
    for (Upload file : Lists.of(stage.getContent())) {
      supply(file);
    }
  }

  /** An action takes the place of any that is still waiting. One within another is part of it. */
  void run(Runnable action) {
    if (running) {
      action.run();
      return;
    }
    int turn = ++latest;
    running = true;
    try {
      showLoading(false);
      host.attempt(action);
    } catch (Bundled.Missing missing) {
      showLoading(true);
      stage.fetchContent(
          missing.path().substring(ROOT.length()), file -> arrived(file, turn, action));
    } finally {
      running = false;
    }
  }

  /** Fetches a text that play does not wait for. If it does not come, nothing is said or run. */
  void runWhenAtHand(String path, Runnable action) {
    if (Bundled.isAtHand(path)) {
      host.attempt(action);
      return;
    }
    stage.fetchContent(
        path.substring(ROOT.length()),
        file -> {
          if (file.getProblem().isEmpty()) {
            supply(file);
            host.attempt(action);
          }
        });
  }

  private void arrived(Upload file, int turn, Runnable action) {
    if (turn != latest) {
      return;
    }
    if (file.getProblem().isEmpty()) {
      supply(file);
      run(action);
    } else {
      showLoading(false);
      offerRetry(host.words().text("shell.files.no-content", file.getName()), action);
    }
  }

  private void offerRetry(String message, Runnable action) {
    if (!director.hasSomethingToShow()) {
      stage.fail(message, true);
      return;
    }
    Screen screen = host.screens().open(host.words().text("shell.menu.failed"));
    screen.text(message).attr("role", "alert");
    screen.primary(
        host.words().text("shell.menu.retry"),
        () -> {
          screen.close();
          run(action);
        });
    screen.button(host.words().text("shell.menu.back"), screen::close);
    stage.emit("error", message);
  }

  /** Before the first frame, the stage shows this by itself. */
  private void showLoading(boolean loading) {
    if (director.ready()) {
      new El(stage.getRoot()).flag("loading", loading);
    }
  }

  private static void supply(Upload file) {
    Bundled.supply(ROOT + file.getName(), Uploads.text(Uploads.bytes(file)));
  }
}
