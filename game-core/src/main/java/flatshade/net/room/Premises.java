package flatshade.net.room;

import flatshade.net.Buttons;
import flatshade.net.Clock;
import java.util.function.IntSupplier;

/** What all the rooms of one host share. */
record Premises(
    Clock clock, IntSupplier random, Buttons buttons, int checkEvery, String site, Counts counts) {
  double now() {
    return clock.millis();
  }
}
