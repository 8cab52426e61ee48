package flatshade.stackmates.present.stage;

/** The curves that animations are made of. */
public final class Ease {
  private Ease() {}

  /** 0 up to one value, 1 from another, and straight between. */
  public static float between(float value, float from, float to) {
    float share = (value - from) / (to - from);
    return share < 0 ? 0 : share > 1 ? 1 : share;
  }

  /** From 0 to 1, by way of 1.1. */
  public static float overshoot(float t) {
    float left = t - 1;
    return 1 + left * left * (2.7f * left + 1.7f);
  }

  /** From 0 up to 1 and back, as t goes from 0 to 1; 0 outside that. */
  public static float hump(float t) {
    return t <= 0 || t >= 1 ? 0 : 4 * t * (1 - t);
  }

  public static float mix(float from, float to, float share) {
    return from + (to - from) * share;
  }

  /** The share of a gap to close in this frame, for something that lags by so many seconds. */
  public static float catchUp(float seconds, float lag) {
    return seconds / (seconds + lag);
  }
}
