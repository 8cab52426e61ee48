package flatshade.web.shell;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.web.dom.El;
import flatshade.web.input.Action;
import flatshade.web.input.Bindings;
import flatshade.web.input.Controls;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Screen;

/** Shows one scheme's controls, and lets the player change them. */
final class BindingsScreen {
  private final Host host;
  private final Messages words;
  private final Controls controls;
  private final Bindings bindings;
  private final Scheme scheme;

  private BindingsScreen(Host host, Bindings bindings, Scheme scheme) {
    this.host = host;
    this.bindings = bindings;
    this.scheme = scheme;
    words = host.words();
    controls = host.controls();
  }

  /** Adds a button to a screen for each scheme that the game has. */
  static void offer(Host host, Bindings bindings, Screen settings) {
    for (Scheme scheme : Scheme.values()) {
      if (scheme != Scheme.TOUCH && !bindings.actions(scheme).isEmpty()) {
        settings
            .body()
            .button(
                "button",
                host.words().text(scheme.label()),
                new BindingsScreen(host, bindings, scheme)::open);
      }
    }
  }

  private void open() {
    Screen screen = host.screens().open(words.text(scheme.label()), "settings");
    El warning = screen.text("").attr("role", "status");
    controls.keepFresh(warning, () -> warn(warning));
    for (Action action : bindings.actions(scheme)) {
      El row = screen.body().add("button", "choice binding");
      row.onClick(() -> new BindingPrompt(host, bindings, action, scheme).open());
      row.add("span", "label").text(action.label());
      El keys = row.add("span", "keys");
      controls.keepFresh(keys, () -> list(keys, action));
    }
    screen.button(words.text("shell.bindings.reset"), () -> bindings.reset(scheme));
    screen.button(words.text("shell.bindings.back"), screen::close);
  }

  private void list(El keys, Action action) {
    keys.clear();
    for (String control : action.controls(scheme)) {
      keys.add("kbd", "key").text(controls.label(control));
    }
  }

  private void warn(El warning) {
    Message clash = controls.clash(scheme);
    String text =
        words.text(
            clash.equals(Message.NONE) && shiftWasChosen()
                ? Message.of("shell.bindings.sticky")
                : clash);
    warning.text(text).show(!text.isEmpty());
  }

  private boolean shiftWasChosen() {
    return bindings.isChosen(scheme, "ShiftLeft") || bindings.isChosen(scheme, "ShiftRight");
  }
}
