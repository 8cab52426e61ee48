package flatshade.freescape.core.panel;

import flatshade.engine.messages.Message;

/**
 * A quantity for the panel to show as a bar.
 *
 * @param id its name for programs and style sheets
 * @param reading what to write beside the bar
 * @param alarming whether the player should act on it soon
 */
public record Gauge(
    String id, Message name, int value, int most, Message reading, boolean alarming) {
  /** One that reads as its value. */
  public static Gauge of(String id, Message name, int value, int most) {
    return new Gauge(id, name, value, most, Message.verbatim(Integer.toString(value)), false);
  }

  public Gauge reading(Message text) {
    return new Gauge(id, name, value, most, text, alarming);
  }

  public Gauge alarming(boolean urgent) {
    return new Gauge(id, name, value, most, reading, urgent);
  }
}
