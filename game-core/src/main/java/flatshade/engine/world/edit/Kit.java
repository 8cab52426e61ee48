package flatshade.engine.world.edit;

import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Box;
import java.util.List;

/** What one game gives the editor: its palette, its colours and its habits. */
public interface Kit {
  /** The world as it is played. Objects that it takes from elsewhere come before the text's own. */
  default World shown(World written) {
    return written;
  }

  List<Fitting> fittings(Plot plot);

  List<Swatch> swatches(Plot plot);

  /** The word that paints a whole solid: {@code colour} or {@code shade}. */
  String coat();

  /** The usual spacing of the grid, in world units. */
  int grid();

  /** Where something new that fills a box should be written. */
  default Site site(Aim aim, Box box) {
    return Site.inArea(aim.plot());
  }
}
