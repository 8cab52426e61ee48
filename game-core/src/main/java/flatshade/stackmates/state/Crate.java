package flatshade.stackmates.state;

import flatshade.stackmates.content.Ingredient;
import org.jspecify.annotations.Nullable;

/** One crate, a cell across. */
public final class Crate extends Load {
  /** Ticks from a parachute's opening to its landing. */
  public static final int FALL_TICKS = 150;

  /** A build that holds a super crate gives the super version. */
  public boolean isSuper;

  public @Nullable Ingredient ingredient;

  /** Whether it fell in a contested zone. */
  public boolean contested;

  /** Whether it has hit someone on this flight. */
  public boolean bonked;

  public Crate(boolean isSuper) {
    super(0.5, 1);
    this.isSuper = isSuper;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    isSuper = ledger.flag("is-super", isSuper);
    bonked = ledger.flag("bonked", bonked);
    ingredient = ledger.optional("ingredient", ingredient, ledger.match.content.ingredients);
    contested = ledger.flag("contested", contested);
  }
}
