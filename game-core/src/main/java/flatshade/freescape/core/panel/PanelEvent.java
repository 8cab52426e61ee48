package flatshade.freescape.core.panel;

import flatshade.engine.messages.Message;
import flatshade.engine.world.LiveItem;
import org.jspecify.annotations.Nullable;

/** Something that has just happened, for a view to show or play. */
public record PanelEvent(Kind kind, int number, Message message, @Nullable LiveItem item) {
  /** A message or a page, on one line. */
  public String text() {
    return message.toString().replace('\n', ' ');
  }

  /** What happened, and which of the other parts say more. */
  public enum Kind {
    /** {@code number} is a sound of the one bank that every game uses, from 1. */
    SOUND,
    /** {@code message} joins the queue for the message line. */
    MESSAGE,
    /** {@code message} is what the message line now says at rest. */
    STATUS,
    /** The player fired, and hit {@code item} if there is one. */
    LASER,
    /** The same, for a player who throws rocks. */
    ROCK,
    /** The sensor {@code item} hit the player. */
    SENSOR_SHOT,
    /** {@code message} is writing to be read at leisure, with a break after each line. */
    PAGE,
    /** Lightning struck, {@code number} degrees to the right of where the player is facing. */
    LIGHTNING,
    /** The player entered the area whose id is {@code number}. */
    ARRIVAL
  }
}
