package flatshade.net;

/** Time that never goes back. Two clocks are never compared, so it may start anywhere. */
public interface Clock {
  double millis();
}
