package flatshade.stackmates.pad;

import flatshade.engine.messages.Message;
import java.util.List;

/** A shape of crates and what it gives. Among recipes of one size, the earlier row wins. */
public enum Recipe {
  VEHICLE(0b1111_1111, "vehicle", Product.VEHICLE),
  SPECIALIST(0b0011_0011, "specialist", Product.SPECIALIST),
  HEAVY(0b0000_1111, "heavy", Product.WEAPON),
  TEAMMATE(0b0001_0001, "team-mate", Product.TROOPER),
  THROWN(0b0000_0011, "thrown", Product.WEAPON),
  LIGHT(0b0000_0001, "light", Product.WEAPON);

  /** The kind of thing that comes out of a build. */
  public enum Product {
    WEAPON,
    TROOPER,
    SPECIALIST,
    VEHICLE
  }

  /** The table, in order. */
  public static final List<Recipe> ALL = List.of(values());

  private final int pattern;
  private final String id;

  private final Product product;

  Recipe(int pattern, String id, Product product) {
    this.pattern = pattern;
    this.id = id;

    this.product = product;
  }

  /** The shape before any turn, as {@link Slots}. */
  public int pattern() {
    return pattern;
  }

  public int crates() {
    return Integer.bitCount(pattern);
  }

  /** The name in files, parameters and JSON. */
  public String id() {
    return id;
  }

  public Message title() {
    return Message.of("stackmates.names.recipe." + id);
  }

  public Product product() {
    return product;
  }

  /**
   * Where to build this on a pad that already holds some crates: the turn of the pattern that keeps
   * most of them and, once filled, would merge as this recipe. 0 if crates must come off first.
   */
  public int placeOn(int pad) {
    int best = 0;
    for (int turns = 0; turns < Slots.COLUMNS; turns++) {
      int slots = Slots.turn(pattern, turns);
      boolean keepsMore = best == 0 || Integer.bitCount(slots & pad) > Integer.bitCount(best & pad);
      if (keepsMore && Build.includes(pad | slots, this, slots)) {
        best = slots;
      }
    }
    return best;
  }

  /** Where it fits on a pad, or else where the fewest crates are in its way. */
  public int nearestPlaceOn(int pad) {
    int best = placeOn(pad);
    if (best != 0) {
      return best;
    }
    best = pattern;
    for (int turns = 1; turns < Slots.COLUMNS; turns++) {
      int slots = Slots.turn(pattern, turns);
      best = Integer.bitCount(slots & pad) > Integer.bitCount(best & pad) ? slots : best;
    }
    return best;
  }
}
