package flatshade.web.shell;

import flatshade.engine.messages.Messages;
import flatshade.web.dom.Stage;
import flatshade.web.input.Bindings;
import flatshade.web.screens.Screen;
import flatshade.web.storage.Backup;
import flatshade.web.storage.Setting;
import java.util.List;

/** Settings, and the export and import of everything that is stored. */
final class SettingsScreen {
  private final Host host;
  private final Stage stage;
  private final Bindings bindings;

  SettingsScreen(Host host, Stage stage, Bindings bindings) {
    this.host = host;
    this.stage = stage;
    this.bindings = bindings;
  }

  void open() {
    Messages words = host.words();
    Screen screen = host.screens().open(words.text("shell.menu.settings"), "settings");
    screen.onClose(host::settingsClosed);
    for (Setting setting : host.settings().all()) {
      String label = words.text(setting.label());
      List<String> options = setting.optionLabels(words);
      if (setting.isAmount()) {
        screen.amount(label, options, setting.index(), setting::choose);
      } else {
        screen.choice(label, options, setting.index(), setting::choose);
      }
    }
    BindingsScreen.offer(host, bindings, screen);
    screen.button(
        words.text("shell.saves.export"),
        () -> stage.download("flatshade-saves.txt", Backup.of(host.store())));
    screen.button(words.text("shell.saves.import"), () -> chooseImport(screen));
    screen.button(words.text("shell.menu.back"), screen::close);
  }

  private void chooseImport(Screen outdated) {
    Runnable reopen =
        () -> {
          outdated.close();
          open();
        };
    stage.chooseFile(file -> host.attempt(() -> new Imports(host, file, reopen).begin()));
  }
}
