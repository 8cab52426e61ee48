package flatshade.stackmates.ai.paths;

/**
 * What a traveller can do at present, in cells and seconds.
 *
 * @param jump how high it jumps
 * @param pace how fast it crosses the air; 0 for one that takes neither leaps nor springs
 */
public record Agility(double jump, double pace, double gravity) {
  /** How long something that tops out at one height spends between passing two lower ones. */
  double airtime(double peak, double rising, double falling) {
    return Math.sqrt(2 * (peak - rising) / gravity) + Math.sqrt(2 * (peak - falling) / gravity);
  }
}
