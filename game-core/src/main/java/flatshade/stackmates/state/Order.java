package flatshade.stackmates.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a unit has been told to do. The rules only keep it; whoever commands the unit obeys it.
 *
 * @param target whom to follow or attack
 * @param x where to hold, or to attack if there is no target
 */
public record Order(Kind kind, @Nullable Actor target, double x, double z) {
  public static final Order FREE = new Order(Kind.FREE, null, 0, 0);

  /** Build the team's {@linkplain Team#plan plan}. */
  public static final Order BUILD = new Order(Kind.BUILD, null, 0, 0);

  /** The orders that there are. */
  public enum Kind {
    /** Do whatever is useful. */
    FREE,
    FOLLOW,
    ATTACK,
    HOLD,
    BUILD;

    public static final List<Kind> ALL = List.of(values());
  }

  public static Order follow(Unit leader) {
    return new Order(Kind.FOLLOW, leader, leader.x, leader.z);
  }

  public static Order attack(Actor target) {
    return new Order(Kind.ATTACK, target, target.x, target.z);
  }

  public static Order hold(double x, double z) {
    return new Order(Kind.HOLD, null, x, z);
  }

  public Order synced(MatchLedger ledger) {
    return new Order(
        ledger.choice("order", kind, Kind.ALL),
        ledger.entity("order-target", target),
        ledger.exact("order-x", x),
        ledger.exact("order-z", z));
  }
}
