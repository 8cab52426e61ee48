package flatshade.net;

/** A token bucket: a steady rate, and a burst for whoever has saved up. */
public final class Allowance {
  private final double perMilli;
  private final int burst;
  private double left;
  private double countedAt;

  public Allowance(double perSecond, int burst, double now) {
    this.burst = burst;
    perMilli = perSecond / 1000;
    left = burst;
    countedAt = now;
  }

  /** Spends so much, if it is there. */
  public boolean spend(int cost, double now) {
    refill(now);
    if (left < cost) {
      return false;
    }
    left -= cost;
    return true;
  }

  public boolean isFull(double now) {
    refill(now);
    return left >= burst;
  }

  private void refill(double now) {
    left = Math.min(burst, left + (now - countedAt) * perMilli);
    countedAt = now;
  }
}
