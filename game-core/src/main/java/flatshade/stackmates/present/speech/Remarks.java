package flatshade.stackmates.present.speech;

import flatshade.engine.math.Rng;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.content.Ids;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that units can say, dealt so that each waits as long as it can to be heard again. */
final class Remarks {
  private static final String ANYONE = "anyone";

  /**
   * @param who a class, a rival or anyone
   */
  record Remark(Occasion occasion, String who, String text) {}

  /** The one that was said last is last. */
  private final List<Remark> deck = new ArrayList<>();

  Remarks(String text, Rng rng) {
    for (Row row : Row.all(WorldText.parse("remarks", text).rows(), "lines")) {
      Occasion occasion = Ids.read(row, 0, Occasion.ALL);
      for (int i = 2; i < row.values().size(); i++) {
        deck.add(rng.below(deck.size() + 1), new Remark(occasion, row.text(1), row.text(i)));
      }
    }
  }

  /** A line that suits a class or its team's rival, other than the one just said. */
  @Nullable Remark deal(Occasion occasion, String unitClass, String rival) {
    for (int i = 0; i < deck.size() - 1; i++) {
      Remark remark = deck.get(i);
      if (remark.occasion == occasion && List.of(ANYONE, unitClass, rival).contains(remark.who)) {
        deck.add(deck.remove(i));
        return remark;
      }
    }
    return null;
  }
}
