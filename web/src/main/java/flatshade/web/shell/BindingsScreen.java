package flatshade.web.shell;

import flatshade.web.dom.El;
import flatshade.web.input.Action;
import flatshade.web.input.Bindings;
import flatshade.web.input.PadControl;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Shows one scheme's controls, and lets the player change them. */
final class BindingsScreen {
  private final Host host;
  private final Bindings bindings;
  private final Scheme scheme;
  private final List<Action> actions;
  private final List<El> keys = new ArrayList<>();

  BindingsScreen(Host host, Bindings bindings, Scheme scheme) {
    this.host = host;
    this.bindings = bindings;
    this.scheme = scheme;
    actions = bindings.actions(scheme);
  }

  void open() {
    Screen screen = host.screens().open(scheme.label(), "settings");
    for (Action action : actions) {
      El row = screen.body().add("button", "choice binding").onClick(() -> ask(action));
      row.add("span", "label").text(action.label());
      keys.add(row.add("span", "keys"));
    }
    screen.button(
        "Reset",
        () -> {
          bindings.reset(scheme);
          refresh();
        });
    screen.button("Back", screen::close);
    refresh();
  }

  private void refresh() {
    for (int i = 0; i < actions.size(); i++) {
      El list = keys.get(i).clear();
      for (String control : actions.get(i).controls(scheme)) {
        list.add("kbd", "key").text(host.controls().label(control));
      }
    }
  }

  private void ask(Action action) {
    boolean pad = scheme == Scheme.GAMEPAD;
    Screen screen = host.screens().open(action.label()).onClose(this::refresh);
    screen.text(pad ? "Press a button or push a stick." : "Press a key. Escape cancels.");
    Consumer<String> bind =
        control -> {
          bindings.rebind(action, scheme, control);
          screen.close();
        };
    screen.button("Cancel", screen::close);
    if (scheme == Scheme.KEYBOARD) {
      for (String control : List.of("Mouse0", "Mouse1", "Mouse2")) {
        screen.button("Use " + host.controls().label(control), () -> bind.accept(control));
      }
    }
    screen.onKey(
        control -> {
          boolean fromPad = control.startsWith("Pad") || control.startsWith("Axis");
          boolean fits =
              fromPad == pad && !control.equals("Escape") && !control.equals(PadControl.START);
          if (fits) {
            bind.accept(control);
          }
          return fits;
        });
  }
}
