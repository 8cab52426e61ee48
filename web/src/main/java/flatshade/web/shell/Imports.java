package flatshade.web.shell;

import flatshade.engine.messages.Messages;
import flatshade.web.dom.Upload;
import flatshade.web.screens.Screen;
import flatshade.web.storage.Backup;

/** Brings in a file of exported saves, and asks before it replaces anything. */
final class Imports {
  private final Host host;
  private final Messages words;
  private final Backup backup;
  private final Runnable done;

  /**
   * @throws flatshade.engine.BadInput if the file is not a whole export
   */
  Imports(Host host, Upload file, Runnable done) {
    this.host = host;
    this.done = done;
    words = host.words();
    backup = Backup.parse(Uploads.text(Uploads.bytes(file)));
  }

  static boolean isExport(Upload file) {
    return file.getProblem().isEmpty() && Backup.isBackup(Uploads.text(Uploads.bytes(file)));
  }

  /** For a file that was opened as if it were a game. */
  void offer(String name) {
    Screen screen = host.screens().open(words.text("shell.saves.import"));
    screen.text(words.text("shell.saves.offer", name));
    screen.primary(words.text("shell.saves.import"), closing(screen, this::begin));
    screen.button(words.text("shell.menu.cancel"), screen::close);
  }

  void begin() {
    int conflicts = backup.conflictsWith(host.store());
    if (conflicts == 0) {
      restore(false);
      return;
    }
    Screen screen = host.screens().open(words.text("shell.saves.import"));
    screen.text(words.text("shell.saves.conflicts", conflicts, backup.size()));
    screen.primary(words.text("shell.saves.keep"), closing(screen, () -> restore(false)));
    screen.button(words.text("shell.saves.replace"), closing(screen, () -> restore(true)));
    screen.button(words.text("shell.menu.cancel"), screen::close);
  }

  private void restore(boolean replace) {
    if (backup.restore(host.store(), replace)) {
      host.notices().show(words.text("shell.saves.imported"));
    }
    host.imported();
    done.run();
  }

  private static Runnable closing(Screen screen, Runnable action) {
    return () -> {
      screen.close();
      action.run();
    };
  }
}
