package flatshade.e2e.browsers;

import java.util.List;
import java.util.Map;

/** A browser's one tab, worked from outside. */
interface Tab {
  /** Returns when the page has loaded. */
  void open(String url) throws Exception;

  /** Evaluates JavaScript that gives a string. */
  String evaluate(String expression) throws Exception;

  /** Performs a WebDriver sequence of input, which the page cannot tell from a person's. */
  void perform(Map<String, Object> sequence) throws Exception;

  /** Presses or releases the key that types a character on an American keyboard. */
  default void key(String character, boolean down) throws Exception {
    Map<String, String> action = Map.of("type", down ? "keyDown" : "keyUp", "value", character);
    perform(Map.of("type", "key", "id", "keyboard", "actions", List.of(action)));
  }
}
