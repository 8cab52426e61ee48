package flatshade.web.shell;

import flatshade.web.dom.Stage;
import flatshade.web.storage.Store;

/**
 * Asks the browser not to clear the saves, and tells the player once if it will not promise. It
 * waits until there is progress to lose, since Firefox puts the question to the player.
 */
final class LastingStorage {
  private static final String TOLD = Store.OF_THIS_DEVICE + "told-to-export";

  private final Host host;
  private final Stage stage;
  private boolean asked;

  LastingStorage(Host host, Stage stage) {
    this.host = host;
    this.stage = stage;
  }

  void ask() {
    if (!asked) {
      asked = true;
      stage.askForLastingStorage(none -> tellOnce());
    }
  }

  private void tellOnce() {
    if (host.store().read(TOLD) == null) {
      host.store().write(TOLD, "1");
      host.notices().also(host.words().text("shell.saves.not-lasting"));
    }
  }
}
