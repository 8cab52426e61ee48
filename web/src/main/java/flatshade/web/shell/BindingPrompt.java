package flatshade.web.shell;

import flatshade.engine.messages.Messages;
import flatshade.web.dom.El;
import flatshade.web.input.Action;
import flatshade.web.input.Bindings;
import flatshade.web.input.Controls;
import flatshade.web.input.PadControl;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Screen;
import java.util.List;

/** Waits for the key or button that is to do an action. */
final class BindingPrompt {
  /** Any button may be the one wanted, and not every pad has a Start, so waiting cancels too. */
  private static final int PAD_SECONDS = 8;

  private final Messages words;
  private final Controls controls;
  private final Bindings bindings;
  private final Action action;
  private final Scheme scheme;
  private final Screen screen;
  private final El advice;
  private String warnedOf = "";
  private double secondsLeft = PAD_SECONDS;

  BindingPrompt(Host host, Bindings bindings, Action action, Scheme scheme) {
    this.bindings = bindings;
    this.action = action;
    this.scheme = scheme;
    words = host.words();
    controls = host.controls();
    screen = host.screens().open(action.label());
    advice = screen.text("").attr("role", "status");
  }

  void open() {
    boolean pad = scheme == Scheme.GAMEPAD;
    advice.text(words.text(pad ? "shell.bindings.ask-pad" : "shell.bindings.ask-key"));
    if (pad) {
      El countdown = screen.text("");
      countDown(countdown, 0);
      controls.asTimePasses(seconds -> countDown(countdown, seconds));
      screen.onClose(() -> controls.asTimePasses(seconds -> {}));
    }
    screen.button(words.text("shell.bindings.cancel"), screen::close);
    if (scheme == Scheme.KEYBOARD) {
      for (String control : List.of("Mouse0", "Mouse1", "Mouse2")) {
        screen.button(
            words.text("shell.bindings.use", controls.label(control)), () -> choose(control));
      }
    }
    screen.onKey(this::pressed);
  }

  private void countDown(El countdown, double seconds) {
    secondsLeft -= seconds;
    countdown.text(words.text("shell.bindings.countdown", (int) Math.ceil(secondsLeft)));
    if (secondsLeft <= 0) {
      screen.close();
    }
  }

  private boolean pressed(String control) {
    boolean fits =
        PadControl.is(control) == (scheme == Scheme.GAMEPAD)
            && !control.equals("Escape")
            && !control.equals(PadControl.START);
    if (fits) {
      choose(control);
    }
    return fits;
  }

  private void choose(String control) {
    Action rival = bindings.otherPlayers(scheme, control);
    if (rival != null && !control.equals(warnedOf)) {
      warnedOf = control;
      advice.text(words.text("shell.bindings.taken", controls.label(control), rival.label()));
    } else {
      bindings.rebind(action, scheme, control);
      screen.close();
    }
  }
}
