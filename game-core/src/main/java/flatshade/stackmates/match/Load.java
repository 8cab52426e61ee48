package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;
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
    /** In a vehicle. */
    HAULED
  }

  State state = State.LOOSE;
  @Nullable Unit handler;
  int stateTick;
  double landingY;

  Load(double radius, double height) {
    super(radius, height);
  }

  public State state() {
    return state;
  }

  /** When it came into its present state. */
  public int stateTick() {
    return stateTick;
  }

  /** Who holds it, or last did. */
  public @Nullable Unit handler() {
    return handler;
  }

  public double landingY() {
    return landingY;
  }

  void enter(State next, int tick) {
    state = next;
    stateTick = tick;
  }

  @Override
  void addTo(StateHash hash) {
    super.addTo(hash);
    hash.add(state.ordinal()).add(stateTick).add(handler == null ? 0 : handler.id);
  }
}
