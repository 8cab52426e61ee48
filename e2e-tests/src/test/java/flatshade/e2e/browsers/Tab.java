package flatshade.e2e.browsers;

import java.util.List;
import java.util.Map;

/** A browser's one tab, worked from outside. */
public interface Tab {
  /** Returns when the page has loaded. */
  void open(String url) throws Exception;

  /** Evaluates JavaScript that gives a string. */
  String evaluate(String expression) throws Exception;

  /** Presses or releases the key that types a character on an American keyboard. */
  void key(String character, boolean down) throws Exception;

  /** The same as a WebDriver sequence of input, which the page cannot tell from a person's. */
  static Map<String, Object> keySequence(String character, boolean down) {
    Map<String, String> action = Map.of("type", down ? "keyDown" : "keyUp", "value", character);
    return Map.of("type", "key", "id", "keyboard", "actions", List.of(action));
  }

  /** Evaluates JavaScript in which {@code game} is the element and {@code s} is its state. */
  default String read(String expression) throws Exception {
    return evaluate(
        "((game, s = game?.state?.()) => String(s && (%s)))(document.querySelector('flatshade-game'))"
            .formatted(expression));
  }

  default void until(String condition) throws Exception {
    if (!Patience.until(() -> read(condition).equals("true"))) {
      String shown = read("[JSON.stringify(s), game.shadowRoot.textContent]");
      throw new AssertionError("Never true: " + condition + ", in " + shown);
    }
  }
}
