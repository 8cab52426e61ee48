package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;
import java.util.List;

/** A menu row whose option is remembered between visits. It starts at the fallback. */
record Choice(Host host, String name, Message label, List<Option> options, int fallback) {
  Choice(Host host, String name, Message label, List<Option> options) {
    this(host, name, label, options, 0);
  }

  /** Moves on to the next option, or from the last to the first. */
  void advance() {
    stored().choose((index() + 1) % options.size());
  }

  void choose(int index) {
    stored().choose(index);
  }

  int index() {
    return stored().index();
  }

  String id() {
    return stored().id();
  }

  El addTo(Screen screen, Runnable changed) {
    Setting setting = stored();
    return screen.choice(
        host.words().text(label),
        setting.optionLabels(host.words()),
        setting.index(),
        index -> {
          setting.choose(index);
          changed.run();
        });
  }

  private Setting stored() {
    return new Setting(host.store(), "stackmates/set-up/" + name, label, options, fallback);
  }
}
