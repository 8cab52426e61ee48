package flatshade.stackmates.state;

import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.pad.Slots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attack that is marked on the ground before it lands, so that it can be dodged. */
public final class Blow extends Position {
  /** What happens as it lands. */
  public enum Kind {
    BLAST,
    /** A blast, on which its giant comes down. */
    LANDING,
    /** A blast, after which its giant swallows the loose crates there and is healed by them. */
    GULP;

    static final List<Kind> ALL = List.of(values());
  }

  public Kind kind = Kind.BLAST;

  /** Whose it is. One that is nobody's hurts every team. */
  public @Nullable Structure by;

  public double radius;
  public int damage;
  public int warnedTick;
  public int dueTick;

  /** What it leaves behind. */
  public int crates;

  public @Nullable Ingredient ingredient;

  public boolean threatens(Team team) {
    return by == null || by.isEnemyOf(team);
  }

  /** Whether a point is inside its ring, widened by a margin. */
  public boolean covers(double pointX, double pointZ, double margin) {
    return distanceTo(pointX, pointZ) < radius + margin;
  }

  void sync(MatchLedger ledger) {
    x = ledger.exact("x", x);
    y = ledger.exact("y", y);
    z = ledger.exact("z", z);
    kind = ledger.choice("kind", kind, Kind.ALL);
    by = ledger.entity("by", by);
    radius = ledger.exact("radius", radius);
    damage = ledger.number("damage", damage);
    warnedTick = ledger.number("warned-tick", warnedTick);
    dueTick = ledger.number("due-tick", dueTick);
    crates = ledger.entry("crates", crates, 0, Slots.COUNT);
    ingredient = ledger.optional("ingredient", ingredient, ledger.match.content.ingredients);
  }
}
