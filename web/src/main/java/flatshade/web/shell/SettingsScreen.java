package flatshade.web.shell;

import flatshade.web.dom.Stage;
import flatshade.web.dom.Upload;
import flatshade.web.input.Bindings;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Screen;
import flatshade.web.storage.Backup;
import flatshade.web.storage.Setting;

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
    Screen screen = host.screens().open("Settings", "settings");
    for (Setting setting : host.settings().all()) {
      screen.choice(
          host.words().text(setting.label()),
          setting.optionLabels(host.words()),
          setting.index(),
          setting::choose);
    }
    for (Scheme scheme : Scheme.values()) {
      if (scheme != Scheme.TOUCH && !bindings.actions(scheme).isEmpty()) {
        screen.button(scheme.label(), () -> new BindingsScreen(host, bindings, scheme).open());
      }
    }
    screen.button(
        "Export saves", () -> stage.download("flatshade-saves.txt", Backup.of(host.store())));
    screen.button(
        "Import saves", () -> stage.chooseFile(file -> host.attempt(() -> offer(screen, file))));
    screen.button("Back", screen::close);
  }

  private void offer(Screen settings, Upload file) {
    Backup backup = Backup.parse(Uploads.text(Uploads.bytes(file)));
    int conflicts = backup.conflictsWith(host.store());
    if (conflicts == 0) {
      restore(backup, false, settings);
      return;
    }
    Screen question = host.screens().open("Import saves");
    question.text(
        "This device has its own copy of "
            + conflicts
            + " of the file's "
            + backup.size()
            + " saves and settings.");
    question.primary("Keep mine, add the rest", () -> restore(backup, false, question, settings));
    question.button("Replace mine", () -> restore(backup, true, question, settings));
    question.button("Cancel", question::close);
  }

  private void restore(Backup backup, boolean replace, Screen... outdated) {
    if (backup.restore(host.store(), replace)) {
      host.notices().show("Saves imported.");
    }
    host.settings().reload();
    bindings.reload();
    for (Screen screen : outdated) {
      screen.close();
    }
    open();
  }
}
