package flatshade.web.stackmates.hud;

import flatshade.stackmates.content.Ingredient;
import flatshade.web.dom.El;
import org.jspecify.annotations.Nullable;

/** A sentence on what something would do, beside the ingredient that would cause it. */
final class Note {
  private final El line;
  private final Icon icon;
  private final El words;

  Note(El parent, String classes) {
    line = parent.div("effect line " + classes);
    icon = new Icon(line, "flavour");
    words = line.div("sentence");
  }

  /** With no words, it is hidden. */
  void show(@Nullable Ingredient ingredient, String text) {
    line.show(!text.isEmpty());
    icon.draw(ingredient);
    words.text(text);
  }
}
