package flatshade.web.editor;

import flatshade.engine.Names;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.Note;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The page's own keys. Letters are left to whatever is being typed in, and the rest to the view.
 */
final class Keys {
  private Keys() {}

  static void press(KeyboardEvent event, Commands commands) {
    String key = keyOf(event);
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
    } else if (event.isRepeat() || Dom.takesLetters((HTMLElement) event.getTarget())) {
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

  /** The letter on the key or, in a script that has no such letters, the one at its place. */
  private static String keyOf(KeyboardEvent event) {
    String key = Note.of(event).text("key");
    String code = Note.of(event).text("code");
    return Names.fold(
        key.length() == 1 && key.charAt(0) > '~' && code.startsWith("Key")
            ? code.substring(3)
            : key);
  }
}
