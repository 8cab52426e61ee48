package flatshade.web.editor.view.hand;

import flatshade.engine.world.Item;
import flatshade.engine.world.edit.Kit;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.text.syntax.Box;

/** Whatever knows how a game's worlds look, as far as editing needs to know. */
public interface Modeller {
  Kit kit();

  /**
   * Gets ready to show an area.
   *
   * @throws flatshade.engine.resources.Bundled.Missing if it needs a file first
   */
  void prepare(Plot plot);

  /** The box round an item as it is drawn. */
  Box extent(Item item);

  /** The tangent of half the picture's height, for its width over its height. */
  double tangent(double aspect);
}
