package flatshade.web.stackmates.menus;

import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.storage.Store;
import java.util.List;

/** A menu row whose option is remembered between visits, by its text. */
record Choice(Store store, String name, String label, List<String> options) {
  /** The option chosen, or else the first. */
  int index() {
    return Math.max(0, options.indexOf(String.valueOf(store.read(key()))));
  }

  El addTo(Screen screen, Runnable changed) {
    return screen.choice(
        label,
        options,
        index(),
        index -> {
          store.write(key(), options.get(index));
          changed.run();
        });
  }

  private String key() {
    return "stackmates/set-up/" + name;
  }
}
