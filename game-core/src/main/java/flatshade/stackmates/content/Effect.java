package flatshade.stackmates.content;

import java.util.List;

/**
 * What a hit does to a unit besides hurting it. A gun has an amount of each, which is 0 for none.
 */
public enum Effect {
  /** Knocks it back, at so many cells a second. */
  SHOVE(30),
  /** Sets it alight for so many ticks. */
  BURN(600),
  /** Slows it for so many ticks, which add up until it freezes. */
  CHILL(600);

  public static final List<Effect> ALL = List.of(values());

  final int most;

  Effect(int most) {
    this.most = most;
  }
}
