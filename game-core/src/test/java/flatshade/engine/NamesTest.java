package flatshade.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void europeanNamesAreTheSameInAnyCase() {
    assertThat(Names.fold("GATE-2 ÉTÉ ŁĄKA ŽIŽKOV ȘTEFAN ΛΊΜΝΗ ЁЛКА ЇЖАК"))
        .isEqualTo("gate-2 été łąka žižkov ștefan λίμνη ёлка їжак");
  }
}
