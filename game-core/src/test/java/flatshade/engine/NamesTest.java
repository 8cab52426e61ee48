package flatshade.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void europeanNamesAreTheSameInAnyCase() {
    assertThat(Names.fold("GATE-2 ÉTÉ ŁĄKA ŽIŽKOV ȘTEFAN ΛΊΜΝΗ ЁЛКА ЇЖАК"))
        .isEqualTo("gate-2 été łąka žižkov ștefan λίμνη ёлка їжак");
  }

  @Test
  void aLetterIsLeftAloneOrFoldedAsTheJdkDoes() {
    for (char c = 0; c < 0x3000; c++) {
      assertThat(Names.fold(String.valueOf(c)).charAt(0)).isIn(c, Character.toLowerCase(c));
    }
  }
}
