package flatshade.stackmates.pad;

import flatshade.engine.BadInput;
import java.util.ArrayList;
import java.util.List;

/**
 * A recipe matched on a pad: one merged crate. Its model is placed at the pad's origin and only
 * turned.
 *
 * @param slots the slots that it fills, as {@link Slots}
 * @param turns quarter turns clockwise from the recipe's own pattern
 */
public record Build(Recipe recipe, int slots, int turns) {
  /** There are so few pads that each is matched once, and play allocates nothing. */
  private static final List<List<Build>> BY_PAD = matchEveryPad();

  /**
   * The same as {@link #on}, for a byte that a person gave.
   *
   * @throws BadInput if it is not a byte, or a crate in it floats
   */
  public static List<Build> checked(int pad) {
    if (!Slots.isLegal(pad)) {
      throw new BadInput(whyNot(pad));
    }
    return on(pad);
  }

  private static String whyNot(int pad) {
    return pad < 0 || pad > Slots.FULL
        ? "A pad is a byte, from 0 to 255, not " + pad + "."
        : "The pad "
            + pad
            + " has a floating crate: each of bits 4 to 7 needs the bit four below it.";
  }

  /**
   * What a pad's crates merge into, the biggest build first. Crates in no build stay plain.
   *
   * @throws IllegalArgumentException if the pad is not {@linkplain Slots#isLegal legal}
   */
  public static List<Build> on(int pad) {
    if (!Slots.isLegal(pad)) {
      throw new IllegalArgumentException(whyNot(pad));
    }
    return BY_PAD.get(pad);
  }

  static boolean includes(int pad, Recipe recipe, int slots) {
    List<Build> builds = on(pad);
    for (int i = 0; i < builds.size(); i++) {
      if (builds.get(i).recipe == recipe && builds.get(i).slots == slots) {
        return true;
      }
    }
    return false;
  }

  private static List<List<Build>> matchEveryPad() {
    List<List<Build>> byPad = new ArrayList<>();
    for (int pad = 0; pad <= Slots.FULL; pad++) {
      byPad.add(Slots.isLegal(pad) ? match(pad) : List.of());
    }
    return byPad;
  }

  private static List<Build> match(int pad) {
    List<Build> builds = new ArrayList<>();
    int free = pad;
    for (int crates = Slots.COUNT; crates > 0; crates--) {
      for (Recipe recipe : Recipe.ALL) {
        for (int turns = 0; recipe.crates() == crates && turns < Slots.COLUMNS; turns++) {
          int slots = Slots.turn(recipe.pattern(), turns);
          if ((free & slots) == slots) {
            builds.add(new Build(recipe, slots, turns));
            free &= ~slots;
          }
        }
      }
    }
    return List.copyOf(builds);
  }
}
