package flatshade.stackmates.pad;

import java.util.List;

/** A shape of crates and what it gives. Among recipes of one size, the earlier row wins. */
public enum Recipe {
  VEHICLE(0b1111_1111, "vehicle", "Vehicle", Product.VEHICLE),
  SPECIALIST(0b0011_0011, "specialist", "Specialist", Product.SPECIALIST),
  HEAVY(0b0000_1111, "heavy", "Heavy weapon", Product.WEAPON),
  TEAMMATE(0b0001_0001, "team-mate", "Team-mate", Product.TROOPER),
  THROWN(0b0000_0011, "thrown", "Thrown weapon", Product.WEAPON),
  LIGHT(0b0000_0001, "light", "Light weapon", Product.WEAPON);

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
  private final String title;
  private final Product product;

  Recipe(int pattern, String id, String title, Product product) {
    this.pattern = pattern;
    this.id = id;
    this.title = title;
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

  public String title() {
    return title;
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
}
