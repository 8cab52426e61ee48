package flatshade.web.stackmates.hud;

import flatshade.web.dom.El;

/** A key cap and what the key does. */
final class Hint {
  final El line;
  private final El cap;
  private final El words;

  Hint(El parent, String classes) {
    line = parent.div("line " + classes);
    cap = line.div("cap");
    words = line.div("name");
  }

  /** With no words, it is hidden. */
  void show(String key, String text) {
    line.show(!text.isEmpty());
    cap.text(key);
    words.text(text);
  }

  void hide() {
    line.show(false);
  }
}
