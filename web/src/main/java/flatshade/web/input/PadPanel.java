package flatshade.web.input;

import flatshade.web.screens.Nav;
import org.jspecify.annotations.Nullable;

/** Something beside a running game that a gamepad can work, though it is no menu. */
public interface PadPanel {
  /** Sees each press before the game, with its meaning in menus, and says whether it used it. */
  boolean press(String control, @Nullable Nav nav);

  /** While it does, the game gets nothing from the gamepads. */
  boolean hasThePad();
}
