package flatshade.stackmates.tables;

import java.util.List;

/** The four teams. Each has a symbol as well as a colour, so that hue alone tells nothing. */
public enum TeamColour {
  TIDE("Tide", "disc"),
  FLARE("Flare", "triangle"),
  VOLT("Volt", "bolt"),
  TAFFY("Taffy", "heart");

  public static final List<TeamColour> ALL = List.of(values());

  private final String title;
  private final String symbol;

  TeamColour(String title, String symbol) {
    this.title = title;
    this.symbol = symbol;
  }

  public String title() {
    return title;
  }

  public String symbol() {
    return symbol;
  }
}
