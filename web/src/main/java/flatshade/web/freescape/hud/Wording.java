package flatshade.web.freescape.hud;

import flatshade.freescape.core.Simulation;

/** Figures as the HUD and the menus write them. */
public final class Wording {
  private Wording() {}

  /** As in {@code 3:59:07}. */
  static String clock(int seconds) {
    return seconds / 3600 + ":" + padded(seconds / 60 % 60, 2) + ":" + padded(seconds % 60, 2);
  }

  static String padded(int number, int digits) {
    String text = Integer.toString(number);
    return "0".repeat(Math.max(0, digits - text.length())) + text;
  }

  public static String playTime(Simulation simulation) {
    return clock(simulation.clock() / Simulation.TICKS_PER_SECOND);
  }

  /** Joins those that are not empty. */
  public static String list(String... parts) {
    StringBuilder text = new StringBuilder();
    for (String part : parts) {
      text.append(text.length() > 0 && !part.isEmpty() ? " · " : "").append(part);
    }
    return text.toString();
  }
}
