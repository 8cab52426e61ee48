package flatshade.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SourceTest {
  private final Source source = new Source();

  @Test
  void twoTapsWithinOneTickAreTwoPresses() {
    press("KeyE", 1, 2);
    press("KeyE", 3, 4);

    assertThat(heldOverTicks("KeyE", 5)).isEqualTo("#.#..");
  }

  @Test
  void aKeyIsHeldForTheTicksInWhichItWasDownHoweverLateTheyRun() {
    press("KeyW", 25, 55);

    assertThat(heldOverTicks("KeyW", 8)).isEqualTo("..###...");
  }

  @Test
  void aToggledControlIsHeldFromOnePressToTheNext() {
    press("KeyE", 1, 2);
    source.advance(10);
    source.advance(20);
    assertThat(source.value("KeyE", true)).isEqualTo(1);

    press("KeyE", 21, 22);
    source.advance(30);
    assertThat(source.value("KeyE", true)).isZero();
  }

  @Test
  void aReleaseCanKeepTheAimThatItHad() {
    source.change("throw", 1, 1);
    source.change("aim", 0.8, 1);
    source.advance(10);
    source.change("throw", 0, 11);
    source.endTick(11);
    source.change("aim", 0, 11);

    source.advance(20);

    assertThat(source.flipped("throw", false)).isTrue();
    assertThat(source.value("aim", false)).isEqualTo(0.8);
  }

  private void press(String key, double from, double to) {
    source.change(key, 1, from);
    source.change(key, 0, to);
  }

  /** Ticks are 10 ms long. */
  private String heldOverTicks(String key, int ticks) {
    StringBuilder held = new StringBuilder();
    for (int tick = 1; tick <= ticks; tick++) {
      source.advance(tick * 10);
      held.append(source.value(key, false) > 0 ? '#' : '.');
    }
    return held.toString();
  }
}
