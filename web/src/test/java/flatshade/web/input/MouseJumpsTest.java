package flatshade.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MouseJumpsTest {
  private double turned;
  private final MouseJumps jumps = new MouseJumps((right, down) -> turned += right);

  @ParameterizedTest
  @CsvSource({
    "165 165 165 165 165 165 165 165 165 165, 1650",
    "330 330 330 330 330, 1650",
    "50 500 500 450 150, 1650",
    "825 825, 1650",
    "10 900 10, 20",
    "100 -900 100, 200",
    "10 900 -900 10, 20"
  })
  void onlyASuddenMoveThatDoesNotGoOnIsDropped(String moves, int expected) {
    for (String move : moves.split(" ", -1)) {
      jumps.moved(Integer.parseInt(move), 0, Math.abs(Integer.parseInt(move)));
    }
    assertThat(turned).isEqualTo(expected);
  }

  @Test
  void aSlowFramesSumOfSmallReportsIsNoJump() {
    jumps.moved(1650, 0, 90);
    assertThat(turned).isEqualTo(1650);
  }
}
