package flatshade.stackmates.state;

import flatshade.stackmates.pad.Recipe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a team should do to win, in a form that bots and the HUD can read.
 *
 * @param target what it is done to
 * @param site where
 * @param recipe what to build
 */
public record Goal(
    Kind kind, @Nullable Entity target, @Nullable Site site, @Nullable Recipe recipe) {
  public static final Goal DEFEAT_ALL = new Goal(Kind.DEFEAT_ALL, null, null, null);

  /** What is to be done. */
  public enum Kind {
    /** Knock out every enemy unit and base. */
    DEFEAT_ALL,
    /** Wreck or knock out the target. */
    DESTROY,
    /** Keep the target from harm, or from being carried off. */
    DEFEND,
    /** Stand on the site until it is the team's, and keep enemies off it. */
    HOLD,
    /** Carry or throw the target, a {@link Token}, into the site. */
    DELIVER,
    /** Board the target, a {@link Vehicle}, and drive it to the site. */
    DRIVE,
    /** Stay near the target, a guest, who makes for the site while a friend is near. */
    ESCORT,
    /** Open a build of the recipe. If crates are rationed, the site is where more of them lie. */
    BUILD,
    /** Carry crates into the site. */
    HAUL,
    /** Build a stack in the site or, with none, beside the target. */
    FORTIFY,
    /** Keep one unit on the site. */
    PRESS;

    static final List<Kind> ALL = List.of(values());
  }

  public static Goal of(Kind kind, @Nullable Entity target, @Nullable Site site) {
    return new Goal(kind, target, site, null);
  }

  public Goal synced(MatchLedger ledger) {
    return new Goal(
        ledger.choice("goal", kind, Kind.ALL),
        ledger.entity("goal-target", target),
        ledger.site("goal-site", site),
        ledger.optional("goal-recipe", recipe, Recipe.ALL));
  }
}
