package flatshade.web.input;

import flatshade.web.screens.Nav;
import org.jspecify.annotations.Nullable;

/**
 * What keys and gamepad buttons mean in menus. These are fixed, so no rebinding locks a player out.
 */
final class MenuKeys {
  private MenuKeys() {}

  static @Nullable Nav meaning(String control) {
    return switch (control) {
      case "ArrowUp", "KeyW", PadControl.UP, PadControl.MOVE_UP -> Nav.UP;
      case "ArrowDown", "KeyS", PadControl.DOWN, PadControl.MOVE_DOWN -> Nav.DOWN;
      case "ArrowLeft", "KeyA", PadControl.LEFT, PadControl.MOVE_LEFT -> Nav.LEFT;
      case "ArrowRight", "KeyD", PadControl.RIGHT, PadControl.MOVE_RIGHT -> Nav.RIGHT;
      case "Enter", "NumpadEnter", "Space", PadControl.A -> Nav.CONFIRM;
      case "Escape", PadControl.B, PadControl.START -> Nav.BACK;
      default -> null;
    };
  }
}
