package flatshade.stackmates.content;

import flatshade.stackmates.pad.Slots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What crates make when they are stacked in the field, away from any pad.
 *
 * @param pattern its shape before any turn, as {@link Slots}
 * @param vault how high it throws a friend who runs into it; 0 for not at all
 * @param lasts ticks in which it crumbles by itself, so that no ground is held for good
 */
public record StackKind(
    Label label,
    int pattern,
    int health,
    @Nullable Gun gun,
    @Nullable Gun boosted,
    double vault,
    int lasts,
    Word model)
    implements Named {
  static StackKind read(Fields fields, List<Gun> guns) {
    int bottom = fields.whole("bottom", 1, Slots.COLUMNS);
    int top = fields.whole("top", 0, Slots.COLUMNS, 0);
    if (fields.find("bottom") != null && (top > bottom || bottom + top < 2)) {
      throw fields.fault("needs two crates or more, and no more on 'top' than at the 'bottom'");
    }
    Gun gun = fields.optional("gun", guns);
    return new StackKind(
        fields.label("title", "about", "beats"),
        ((1 << bottom) - 1) | ((1 << top) - 1) << Slots.COLUMNS,
        fields.whole("health", 1, Fields.MOST_HEALTH),
        gun,
        gun == null ? null : gun.superAmong(guns),
        fields.number("vault", 0, 6, 0),
        fields.whole("lasts", 60, Fields.LONGEST),
        fields.word("model"));
  }

  public int crates() {
    return Integer.bitCount(pattern);
  }

  public int health(boolean isSuper) {
    return Content.fullHealth(health, isSuper);
  }

  /** The first kind that some slots make at any turn, with no crate left over. */
  public static @Nullable StackKind of(int slots, List<StackKind> kinds) {
    for (int i = 0; i < kinds.size(); i++) {
      for (int turns = 0; turns < Slots.COLUMNS; turns++) {
        if (Slots.turn(kinds.get(i).pattern, turns) == slots) {
          return kinds.get(i);
        }
      }
    }
    return null;
  }
}
