package flatshade.engine.math;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
  @Property(seed = "1")
  void everyWorldUnitSurvivesBeingWrittenAsCells(
      @ForAll @IntRange(min = -1_000_000, max = 1_000_000) int units) {
    assertThat(Numbers.parse(Numbers.format(units / 64.0, 6))).isEqualTo(units / 64.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", ".", "1.2.3", "1e5", "1,5", "ten", "1234567890123456"})
  void whatIsNotAPlainDecimalIsRefused(String text) {
    assertThat(Numbers.parse(text)).isNaN();
  }

  @Test
  void decimalsAreWrittenWithoutNoise() {
    assertThat(Numbers.format(2.5, 3)).isEqualTo("2.5");
    assertThat(Numbers.format(0.9996, 3)).isEqualTo("1");
    assertThat(Numbers.format(-0.0001, 3)).isEqualTo("0");
    assertThat(Numbers.format(-1.05, 3)).isEqualTo("-1.05");
  }

  @Test
  void roundingIsDefinedWhereRuntimesDisagree() {
    assertThat(Numbers.round(-2.5)).isEqualTo(-2);
    assertThat(Numbers.floor(3e10)).isEqualTo(Integer.MAX_VALUE);
    assertThat(Numbers.floor(Double.NaN)).isZero();
  }
}
