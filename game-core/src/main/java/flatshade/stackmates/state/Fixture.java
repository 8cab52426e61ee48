package flatshade.stackmates.state;

import flatshade.stackmates.content.FixtureKind;
import org.jspecify.annotations.Nullable;

/**
 * A barrel, a locker or a bird: it belongs to no team, and comes back some time after it is broken.
 */
public final class Fixture extends Entity {
  public FixtureKind kind;

  /** Its marker's place among the arena's, which is where it stands or nests. */
  public int marker;

  public int health;

  /** Whether it is away, from the end of the tick in which it lost its health. */
  public boolean broken;

  /** When it is next back or, for wildlife, next sets out. */
  public int dueTick;

  /** The crate that wildlife is after, or is hauling. */
  public @Nullable Crate prize;

  public boolean hauling;

  public Fixture(FixtureKind kind, int marker) {
    super(0.5, 1.1);
    this.kind = kind;
    this.marker = marker;
    health = kind.health();
  }

  public boolean isWildlife() {
    return kind.flies() > 0;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    kind = ledger.choice("fixture-kind", kind, ledger.match.content.fixtures);
    marker = ledger.count("marker", marker);
    health = ledger.number("health", health);
    broken = ledger.flag("broken", broken);
    dueTick = ledger.number("due-tick", dueTick);
    prize = ledger.entity("prize", prize);
    hauling = ledger.flag("hauling", hauling);
  }
}
