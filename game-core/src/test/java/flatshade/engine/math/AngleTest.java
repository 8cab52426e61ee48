package flatshade.engine.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class AngleTest {
  @Property(seed = "1")
  void sineAndCosineAgreeWithTheLibrary(
      @ForAll @DoubleRange(min = -2000, max = 2000) double degrees) {
    assertThat(Angle.sin(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(1e-9));
    assertThat(Angle.cos(degrees)).isCloseTo(Math.cos(Math.toRadians(degrees)), within(1e-9));
  }

  @Property(seed = "1")
  void headingUndoesSineAndCosine(@ForAll @DoubleRange(min = 0, max = 359.99) double degrees) {
    double heading = Angle.heading(3 * Angle.sin(degrees), 3 * Angle.cos(degrees));
    assertThat(heading).isCloseTo(degrees, within(1e-7));
  }

  @Test
  void quarterTurnsAreExact() {
    assertThat(new double[] {Angle.sin(0), Angle.sin(90), Angle.sin(180), Angle.sin(270)})
        .containsExactly(0, 1, 0, -1);
  }

  @Test
  void turningTakesTheShortWayAndStopsAtItsTarget() {
    assertThat(Angle.turnTowards(350, 40, 20)).isEqualTo(10);
    assertThat(Angle.turnTowards(10, 355, 20)).isEqualTo(355);
  }
}
