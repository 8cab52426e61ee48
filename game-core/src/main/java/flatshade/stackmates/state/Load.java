package flatshade.stackmates.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a unit can lift, carry and throw. */
public abstract sealed class Load extends Entity permits Crate, Token {
  /** Where a load is. */
  public enum State {
    /** Under its parachute, coming straight down on {@link #landingY}. */
    FALLING,
    LOOSE,
    /** Over its holder's head. */
    CARRIED,
    THROWN,
    /** In a slot of a pad. */
    STACKED,
    /** In a vehicle, or in the claws of wildlife. */
    HAULED;

    static final List<State> ALL = List.of(values());
  }

  public State state = State.LOOSE;

  /** Who holds it, or last did. */
  public @Nullable Unit handler;

  /** When it came into its present state. */
  public int stateTick;

  public double landingY;

  Load(double radius, double height) {
    super(radius, height);
  }

  public void enter(State next, int tick) {
    state = next;
    stateTick = tick;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    state = ledger.choice("state", state, State.ALL);
    handler = ledger.entity("handler", handler);
    stateTick = ledger.number("state-tick", stateTick);
    landingY = ledger.exact("landing-y", landingY);
  }
}
