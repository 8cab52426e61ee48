package flatshade.stackmates.career;

import flatshade.engine.resources.Bundled;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import java.util.List;

/** The table behind this package, which a page fetches when it is first read. */
final class CareerRows {
  static final String PACKS = "/flatshade/stackmates/packs/";

  private CareerRows() {}

  static List<Row> read() {
    return WorldText.parse("career.world", Bundled.text(PACKS + "career.world")).rows();
  }
}
