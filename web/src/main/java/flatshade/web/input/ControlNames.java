package flatshade.web.input;

import flatshade.web.dom.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The short names that prompts give to keys and buttons. */
final class ControlNames {
  private static final List<String> PAD_BUTTONS =
      List.of(
          "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "D-pad ↑",
          "D-pad ↓", "D-pad ←", "D-pad →");
  private static final List<String> STICKS =
      List.of("L ←", "L →", "L ↑", "L ↓", "R ←", "R →", "R ↑", "R ↓");

  /** Pairs of a control and its name. */
  private static final List<String> OTHERS =
      List.of(
          "Mouse0",
          "Click",
          "Mouse1",
          "Middle click",
          "Mouse2",
          "Right click",
          "WheelUp",
          "Wheel ↑",
          "WheelDown",
          "Wheel ↓",
          "ArrowUp",
          "↑",
          "ArrowDown",
          "↓",
          "ArrowLeft",
          "←",
          "ArrowRight",
          "→",
          "ShiftLeft",
          "Shift",
          "ShiftRight",
          "Right Shift",
          "Comma",
          ",",
          "Period",
          ".",
          "Slash",
          "/",
          "Semicolon",
          ";",
          "Quote",
          "'",
          "Backquote",
          "`",
          "BracketLeft",
          "[",
          "BracketRight",
          "]",
          "Minus",
          "-",
          "Equal",
          "=",
          "Backslash",
          "\\");

  private final Stage stage;
  private final Map<String, String> names = new HashMap<>();

  ControlNames(Stage stage) {
    this.stage = stage;
    for (int i = 0; i < Gamepads.BUTTONS; i++) {
      names.put(Gamepads.button(i), i < PAD_BUTTONS.size() ? PAD_BUTTONS.get(i) : "Button " + i);
    }
    for (int i = 0; i < STICKS.size(); i++) {
      names.put(Gamepads.direction(i), STICKS.get(i));
    }
  }

  String of(String control) {
    String name = names.get(control);
    if (name == null) {
      name = lookUp(control);
      names.put(control, name);
    }
    return name;
  }

  private String lookUp(String control) {
    if (control.startsWith("Digit")) {
      return control.substring("Digit".length());
    }
    String printed = stage.printedOn(control);
    int known = OTHERS.indexOf(control);
    return !printed.isEmpty()
        ? printed
        : known % 2 == 0 ? OTHERS.get(known + 1) : control.replace("Key", "");
  }
}
