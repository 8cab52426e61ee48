package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;
import java.util.List;

/** A menu row whose option is remembered between visits. It starts at the first. */
record Choice(Host host, String name, Message label, List<Option> options) {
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
    return new Setting(host.store(), "stackmates/set-up/" + name, label, options, 0);
  }
}
