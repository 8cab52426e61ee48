package flatshade.web.stackmates.hud;

import flatshade.web.dom.El;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Pieces of the HUD of which a frame needs any number. They are made once, and hidden when spare.
 */
final class Pool<T> {
  private final El parent;
  private final String classes;
  private final Function<El, T> maker;
  private final List<El> elements = new ArrayList<>();
  private final List<T> pieces = new ArrayList<>();
  private int used;

  Pool(El parent, String classes, Function<El, T> maker) {
    this.parent = parent;
    this.classes = classes;
    this.maker = maker;
  }

  T next() {
    if (used == pieces.size()) {
      elements.add(parent.div(classes));
      pieces.add(maker.apply(elements.get(used)));
    }
    elements.get(used).show(true);
    return pieces.get(used++);
  }

  /** Hides the pieces that this frame did not ask for. */
  void finish() {
    for (int i = used; i < elements.size(); i++) {
      elements.get(i).show(false);
    }
    used = 0;
  }
}
