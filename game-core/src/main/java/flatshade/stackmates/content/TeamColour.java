package flatshade.stackmates.content;

import flatshade.engine.messages.Message;
import java.util.List;

/** The four teams. Each has a symbol as well as a colour, so that hue alone tells nothing. */
public enum TeamColour {
  TIDE("disc"),
  FLARE("triangle"),
  VOLT("bolt"),
  TAFFY("heart");

  public static final List<TeamColour> ALL = List.of(values());

  private final String symbol;

  TeamColour(String symbol) {

    this.symbol = symbol;
  }

  public Message title() {
    return Message.of("stackmates.names.team." + Ids.of(this));
  }

  public String symbol() {
    return symbol;
  }
}
