package flatshade.web.input;

import flatshade.engine.Names;
import flatshade.engine.messages.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The short names that prompts give to keys and buttons. */
final class ControlNames {
  private static final int NAMED_BUTTONS = 16;
  private static final int NAMED_DIRECTIONS = 8;
  private static final List<String> NAMED_KEYS =
      List.of(
          "Space",
          "Enter",
          "Tab",
          "Escape",
          "Backspace",
          "CapsLock",
          "NumLock",
          "ShiftLeft",
          "ShiftRight",
          "ContextMenu",
          "Insert",
          "Delete",
          "Home",
          "End",
          "PageUp",
          "PageDown",
          "Mouse0",
          "Mouse1",
          "Mouse2",
          "WheelUp",
          "WheelDown");

  private final Messages words;
  private final UnaryOperator<String> toldByBrowser;
  private final KeyLayout layout = new KeyLayout();
  private final Map<String, String> names = new HashMap<>();
  private boolean told;

  /** The browser is asked what is printed on a key, and gives nothing if it does not know. */
  ControlNames(Messages words, UnaryOperator<String> toldByBrowser) {
    this.words = words;
    this.toldByBrowser = toldByBrowser;
  }

  /** Notes what a key typed, and says whether any name has changed. */
  boolean learn(String code, String typed) {
    return forgetIf(layout.learn(code, typed));
  }

  /** The browser tells the layout some time after it is asked. Says whether it just has. */
  boolean catchUp() {
    boolean news = !told && !toldByBrowser.apply("KeyA").isEmpty();
    told |= news;
    return forgetIf(news);
  }

  String of(String control) {
    String name = names.get(control);
    if (name == null) {
      name = control.isEmpty() ? "" : PadControl.is(control) ? ofPad(control) : ofKey(control);
      names.put(control, name);
    }
    return name;
  }

  /** One name for the controls of up, left, down and right: {@code WASD} or {@code D-pad}. */
  String ofFour(String up, String left, String down, String right) {
    List<String> four = List.of(up, left, down, right);
    if (four.equals(PadControl.LEFT_STICK)) {
      return words.text("shell.keys.left-stick");
    } else if (four.equals(PadControl.RIGHT_STICK)) {
      return words.text("shell.keys.right-stick");
    } else if (four.equals(PadControl.D_PAD)) {
      return words.text("shell.keys.d-pad");
    }
    String together = of(up) + of(left) + of(down) + of(right);
    return together.length() <= four.size()
        ? together
        : words.text("shell.keys.four", of(up), of(left), of(down), of(right));
  }

  private boolean forgetIf(boolean stale) {
    if (stale) {
      names.clear();
    }
    return stale;
  }

  private String ofPad(String control) {
    for (int i = 0; i < Gamepads.BUTTONS; i++) {
      if (control.equals(Gamepads.button(i))) {
        return words.text(i < NAMED_BUTTONS ? "shell.keys.pad." + i : "shell.keys.button", i);
      }
    }
    for (int i = 0; i < 2 * Gamepads.AXES; i++) {
      if (control.equals(Gamepads.direction(i))) {
        String id = i < NAMED_DIRECTIONS ? "shell.keys.stick." + i : "shell.keys.axis";
        return words.text(id, i / 2, i % 2 == 0 ? "-" : "+");
      }
    }
    return control;
  }

  private String ofKey(String code) {
    if (NAMED_KEYS.contains(code)) {
      return words.text("shell.keys.key." + Names.fold(code));
    } else if (code.startsWith("Numpad")) {
      return words.text("shell.keys.numpad", ofKey(code.substring("Numpad".length())));
    } else if (code.startsWith("Digit")) {
      return code.substring("Digit".length());
    }
    String printed = toldByBrowser.apply(code);
    printed = printed.isEmpty() ? layout.on(code) : printed;
    return printed.isEmpty() ? symbol(code) : printed;
  }

  private static String symbol(String code) {
    return switch (code) {
      case "ArrowUp" -> "↑";
      case "ArrowDown" -> "↓";
      case "ArrowLeft" -> "←";
      case "ArrowRight" -> "→";
      case "Add" -> "+";
      case "Subtract" -> "-";
      case "Multiply" -> "*";
      case "Divide" -> "/";
      case "Decimal" -> ".";
      default -> code;
    };
  }
}
