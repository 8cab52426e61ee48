package flatshade.stackmates.match;

import flatshade.stackmates.events.Spot;
import flatshade.stackmates.pad.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * Something that a team should do to win.
 *
 * @param kind defeat-all, destroy, defend, hold, deliver, drive, escort, build, haul, fortify or
 *     press
 * @param target what it is done to
 * @param site where
 * @param recipe what to build
 */
public record GoalView(
    String kind, @Nullable EntityView target, @Nullable Spot site, @Nullable Recipe recipe) {}
