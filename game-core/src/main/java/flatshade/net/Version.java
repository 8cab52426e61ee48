package flatshade.net;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Game;
import org.jspecify.annotations.Nullable;

/**
 * What two pages must share to play alike.
 *
 * @param rules a game's {@link Game#rules}, such as {@code chess/2}
 * @param build a fingerprint of the program and its bundled worlds, since rules are raised by hand
 */
public record Version(String rules, String build) {
  /**
   * Why a page of this version cannot join a room, if it cannot.
   *
   * @param newestBuild the build that the site serves now; empty if that is not known
   */
  public @Nullable Failure against(Version room, String newestBuild) {
    if (equals(room)) {
      return null;
    }
    double lead = number() - room.number();
    if (lead < 0 || lead > 0) {
      return lead < 0 ? Failure.PAGE_BEHIND : Failure.ROOM_BEHIND;
    }
    if (newestBuild.isEmpty() || build.equals(newestBuild) == room.build.equals(newestBuild)) {
      return Failure.OTHER_BUILD;
    }
    return build.equals(newestBuild) ? Failure.ROOM_BEHIND : Failure.PAGE_BEHIND;
  }

  /** NaN if the rules have none. */
  private double number() {
    return Numbers.parse(rules.substring(rules.indexOf('/') + 1));
  }
}
