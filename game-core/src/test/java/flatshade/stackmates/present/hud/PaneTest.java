package flatshade.stackmates.present.hud;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PaneTest {
  @Test
  void twoPlayersSplitTheLongerSide() {
    assertThat(Pane.of(1, 2, true)).isEqualTo(new Pane(0.5, 0, 0.5, 1));
    assertThat(Pane.of(1, 2, false)).isEqualTo(new Pane(0, 0.5, 1, 0.5));
  }

  @Test
  void threePlayersGetAQuarterEach() {
    assertThat(Pane.of(2, Pane.countFor(3), true)).isEqualTo(new Pane(0, 0.5, 0.5, 0.5));
  }

  @Test
  void aSpectatorHasTheWholeScreen() {
    assertThat(Pane.of(0, Pane.countFor(0), true)).isEqualTo(new Pane(0, 0, 1, 1));
  }
}
