package flatshade.stackmates.career;

import flatshade.engine.messages.Message;
import flatshade.engine.resources.Bundled;
import flatshade.engine.text.Split;
import flatshade.engine.world.Row;
import flatshade.stackmates.content.Outfit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hats and paints, and the tallies that earn them. What a player wears is a look: the names of
 * a hat and a paint, with a comma between, of which either may be missing.
 */
public final class Wardrobe {
  /** With nothing nearer to earn, there is a star for every so many matches. */
  private static final int MATCHES_A_STAR = 10;

  /**
   * A hat or a paint.
   *
   * @param picture a hat's icon, or a paint's colour as {@code RRGGBB}
   */
  public record Item(
      boolean isHat, String id, String tally, int needs, Message title, String picture) {
    public boolean isEarnedBy(Tallies tallies) {
      return tallies.of(tally) >= needs;
    }
  }

  public final List<Item> items = new ArrayList<>();

  /** A page fetches all that any look needs now, since others' looks arrive in mid-match. */
  public Wardrobe() {
    for (Row row : CareerRows.read()) {
      if (List.of("hat", "paint").contains(row.keyword())) {
        items.add(
            new Item(
                row.keyword().equals("hat"),
                row.text(0),
                row.text(1),
                row.whole(2, 1, Integer.MAX_VALUE),
                Message.verbatim(row.text(3)),
                row.text(4)));
      }
    }
    Bundled.text(CareerRows.PACKS + "hats.models");
  }

  public List<Item> earnedBetween(Tallies before, Tallies after) {
    List<Item> earned = new ArrayList<>(items);
    earned.removeIf(item -> item.isEarnedBy(before) || !item.isEarnedBy(after));
    return earned;
  }

  /** Of what the last match brought nearer, the nearest. There is always something. */
  public Item next(Tallies before, Tallies after) {
    Item nearest = null;
    for (Item item : items) {
      if (!item.isEarnedBy(after)
          && after.of(item.tally) > before.of(item.tally)
          && (nearest == null || share(item, after) > share(nearest, after))) {
        nearest = item;
      }
    }
    int star = after.of(Tallies.MATCHES) / MATCHES_A_STAR + 1;
    return nearest != null
        ? nearest
        : new Item(
            true,
            "",
            Tallies.MATCHES,
            star * MATCHES_A_STAR,
            Message.of("stackmates.career.star", star),
            "star");
  }

  /** How much of an item has been earned, from 0 to 1. */
  public static double share(Item item, Tallies tallies) {
    return Math.min(1, tallies.of(item.tally) / (double) item.needs);
  }

  public @Nullable Item worn(String look, boolean hat) {
    List<String> ids = Split.fields(look);
    for (Item item : items) {
      if (item.isHat == hat && ids.contains(item.id)) {
        return item;
      }
    }
    return null;
  }

  /** The look with an item put on in place of any of its kind, or taken off if it was on. */
  public String toggle(String look, Item item) {
    Item other = worn(look, !item.isHat);
    return (item.equals(worn(look, item.isHat)) ? "" : item.id)
        + ","
        + (other == null ? "" : other.id);
  }

  /** A look may come from a stranger's page, so what it names is drawn only if it is known. */
  public Outfit outfit(String look) {
    Item hat = worn(look, true);
    Item paint = worn(look, false);
    return new Outfit(hat == null ? "none" : hat.id, paint == null ? "" : paint.picture);
  }
}
