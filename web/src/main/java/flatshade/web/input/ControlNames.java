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
    return printed.isEmpty() ? usualName(control) : printed;
  }

  private static String usualName(String control) {
    return switch (control) {
      case "Mouse0" -> "Click";
      case "Mouse1" -> "Middle click";
      case "Mouse2" -> "Right click";
      case "WheelUp" -> "Wheel ↑";
      case "WheelDown" -> "Wheel ↓";
      case "ArrowUp" -> "↑";
      case "ArrowDown" -> "↓";
      case "ArrowLeft" -> "←";
      case "ArrowRight" -> "→";
      case "ShiftLeft" -> "Shift";
      case "ShiftRight" -> "Right Shift";
      case "Comma" -> ",";
      case "Period" -> ".";
      case "Slash" -> "/";
      case "Semicolon" -> ";";
      case "Quote" -> "'";
      case "Backquote" -> "`";
      case "BracketLeft" -> "[";
      case "BracketRight" -> "]";
      case "Minus" -> "-";
      case "Equal" -> "=";
      case "Backslash" -> "\\";
      default -> control.replace("Key", "");
    };
  }
}
