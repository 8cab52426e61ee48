package flatshade.stackmates.missions;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.state.Unit;

/** Tells where a unit could get to. Finding routes is the bots' trade, so the game supplies it. */
public interface Ways {
  /** Whether a unit could come within range of a place. In doubt, it could. */
  boolean lead(Unit unit, Place place, double range);
}
