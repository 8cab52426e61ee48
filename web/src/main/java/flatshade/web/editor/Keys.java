package flatshade.web.editor;

import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.InputEvent;

/**
 * The page's own keys. Letters are left to whatever is being typed in, and the rest to the view.
 */
final class Keys {
  private Keys() {}

  static void press(InputEvent event, Commands commands) {
    String key = Dom.keyName(event);
    Runnable command;
    if (event.isAltKey()) {
      command = null;
    } else if (event.isCtrlKey() || event.isMetaKey()) {
      command =
          switch (key) {
            case "z" -> () -> commands.travel(event.isShiftKey() ? 1 : -1);
            case "y" -> () -> commands.travel(1);
            case "s" -> commands::download;
            case "o" -> commands::open;
            case "enter" -> () -> commands.play(!event.isShiftKey());
            default -> null;
          };
    } else if (event.isRepeat() || Dom.takesLetters(event.getTarget())) {
      command = null;
    } else {
      command =
          switch (key) {
            case "p" -> () -> commands.play(!event.isShiftKey());
            case "t" -> commands::toggleText;
            case "escape" -> commands::cancel;
            default -> null;
          };
    }
    if (command != null) {
      event.preventDefault();
      command.run();
    }
  }
}
