package flatshade.web.freescape.inspector;

import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.input.Controls;
import flatshade.web.input.Device;
import flatshade.web.input.PadControl;
import flatshade.web.input.PadPanel;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Nav;
import flatshade.web.shell.Host;
import org.jspecify.annotations.Nullable;

/**
 * Works the inspector by gamepad, and says how. It borrows the buttons of the hint and the map,
 * which the pause screen also offers.
 */
final class PadInspection implements PadPanel {
  private final Controls controls;
  private final Buttons buttons;
  private final Runnable readMiddle;
  private final PadCursor cursor;
  private final El advice;
  private final El middle;

  @SuppressWarnings("NullAway") // It hands itself out last, when every field is set.
  PadInspection(Host host, Buttons buttons, El panel, Runnable readMiddle) {
    this.buttons = buttons;
    this.readMiddle = readMiddle;
    controls = host.controls();
    cursor = new PadCursor(panel.node());
    advice = panel.div("advice");
    middle = host.hud().div("inspector-middle");
    controls.keepFresh(advice, this::advise);
    controls.sharePadsWith(this);
  }

  void remove() {
    controls.sharePadsWith(null);
    middle.remove();
  }

  @Override
  public boolean press(String control, @Nullable Nav nav) {
    if (cursor.shown() && nav != null) {
      cursor.navigate(nav);
    } else if (buttons.map.uses(control) && cursor.shown()) {
      cursor.hide();
    } else if (buttons.map.uses(control)) {
      cursor.show();
    } else if (buttons.hint.uses(control)) {
      readMiddle.run();
    } else {
      return false;
    }
    advise();
    return true;
  }

  @Override
  public boolean hasThePad() {
    return cursor.shown();
  }

  private void advise() {
    advice.text(controls.words().text(advice()));
  }

  private Message advice() {
    Device device = controls.anyone();
    if (device.scheme() != Scheme.GAMEPAD) {
      return Message.of("freescape.inspector.by-pointer");
    }
    return cursor.shown()
        ? Message.of(
            "freescape.inspector.in-panel",
            controls.label(PadControl.A),
            controls.label(PadControl.B))
        : Message.of(
            "freescape.inspector.by-pad", device.prompt(buttons.hint), device.prompt(buttons.map));
  }
}
