package flatshade.web.editor.page;

import flatshade.web.dom.PlainObject;
import org.teavm.jso.JSObject;

/**
 * The game that tests are played in; {@code editor/test-run.js} is the other side. It sends the
 * signals {@code test-step}, with the player's place, and {@code test-end}.
 */
public interface TestRun extends JSObject {
  /** Loads a game out of sight, if it is not loaded. */
  void prepare(String game, String text);

  void start(String game, String text, PlainObject parameters);
}
