package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Team;
import org.jspecify.annotations.Nullable;

/**
 * Something said to a player in play.
 *
 * @param icon empty for none
 * @param button the one of {@link Controls}' that it is about, or 0
 * @param speaker the team whose colour the icon has
 */
public record Line(Kind kind, Message text, String icon, int button, @Nullable Team speaker) {
  public static final Line NONE = news(Message.NONE);

  /** Each looks different. */
  public enum Kind {
    NEWS,
    WARNING,
    DISCOVERY,
    TIP,
    BANTER
  }

  public static Line news(Message text) {
    return new Line(Kind.NEWS, text, "", 0, null);
  }
}
