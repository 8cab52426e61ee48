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
      case "ArrowUp", "KeyW", Pad.UP, Pad.MOVE_UP -> Nav.UP;
      case "ArrowDown", "KeyS", Pad.DOWN, Pad.MOVE_DOWN -> Nav.DOWN;
      case "ArrowLeft", "KeyA", Pad.LEFT, Pad.MOVE_LEFT -> Nav.LEFT;
      case "ArrowRight", "KeyD", Pad.RIGHT, Pad.MOVE_RIGHT -> Nav.RIGHT;
      case "Enter", "NumpadEnter", "Space", Pad.A -> Nav.CONFIRM;
      case "Escape", Pad.B, Pad.START -> Nav.BACK;
      default -> null;
    };
  }
}
