package flatshade.stackmates.content;

import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of unit.
 *
 * @param recipe the shape that builds it; none if only missions bring it
 * @param speed cells a second
 * @param sight how far it sees for its team, in cells
 * @param gun what it has in place of weapons and vehicles, if anything
 * @param traits the amount of each {@link Trait}
 */
public record UnitClass(
    Label label,
    @Nullable Recipe recipe,
    int health,
    double speed,
    double jumpHeight,
    int kickDamage,
    int sight,
    @Nullable Gun gun,
    List<Double> traits,
    Look look,
    Accent accent)
    implements Named {
  /**
   * How it is put together.
   *
   * @param head its height, how far forward it is, and its size
   * @param mitts how far out they are, their height, and their size
   * @param feet how far out they are, which is 0 for a single one, and their size
   * @param reach the height of what it carries
   */
  public record Look(
      Word model,
      List<Double> head,
      List<Double> mitts,
      Word foot,
      List<Double> feet,
      double reach,
      Word mood,
      boolean scarf,
      boolean wings) {}

  static UnitClass read(Fields fields, List<Gun> guns) {
    List<Double> traits = new ArrayList<>();
    for (Trait trait : Trait.ALL) {
      traits.add(trait.read(fields));
    }
    return new UnitClass(
        fields.label("title", "role", "about", "beats"),
        fields.optional("recipe", List.of(Recipe.TEAMMATE, Recipe.SPECIALIST)),
        fields.whole("health", 1, Fields.MOST_HEALTH),
        fields.number("speed", 1, 16),
        fields.number("jump", 0, 6),
        fields.whole("kick", 0, Fields.MOST_DAMAGE),
        fields.whole("sight", 1, 40),
        fields.optional("gun", guns),
        traits,
        new Look(
            fields.word("model"),
            fields.lengths("head", 3),
            fields.lengths("mitts", 3),
            fields.word("foot"),
            fields.lengths("feet", 2),
            fields.number("reach", 1, 4),
            fields.word("mood"),
            fields.flag("scarf"),
            fields.flag("wings")),
        Accent.read(fields));
  }

  public int health(boolean isSuper) {
    return Content.fullHealth(health, isSuper);
  }

  public boolean has(Trait trait) {
    return traits.get(trait.ordinal()) > 0;
  }

  /** How much of a trait it has, or else what goes for every other class. */
  public double amount(Trait trait, double otherwise) {
    return has(trait) ? traits.get(trait.ordinal()) : otherwise;
  }
}
