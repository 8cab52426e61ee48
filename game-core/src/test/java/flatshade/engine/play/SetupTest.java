package flatshade.engine.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class SetupTest {
  @Test
  void anEmptyValueCountsAsNone() {
    assertThat(Setup.EMPTY.with("seed", 4).with("seed", "").number("seed", 9, 0, 10)).isEqualTo(9);
  }

  @Test
  void aBadNumberIsRefusedWithItsLimits() {
    assertThatThrownBy(() -> Setup.EMPTY.with("size", "2.5").number("size", 1, 1, 4))
        .hasMessage("size must be a whole number from 1 to 4, not \"2.5\".");
  }

  @Test
  void aChoiceIgnoresLetterCaseAndAWrongOneListsTheRightOnes() {
    List<String> styles = List.of("modern", "classic");
    assertThat(Setup.EMPTY.with("style", "Classic").choice("style", "modern", styles))
        .isEqualTo("classic");
    assertThatThrownBy(() -> Setup.EMPTY.with("style", "new").choice("style", "modern", styles))
        .hasMessage("There is no style \"new\". Try: modern, classic.");
    assertThatThrownBy(
            () ->
                Setup.EMPTY
                    .with("style", "Clasic")
                    .choice("style", "", List.of("modern", "classic")))
        .hasMessageContaining("Did you mean \"classic\"?");
  }

  @Test
  void aListIsSplitAtCommas() {
    assertThat(Setup.EMPTY.with("teams", "you, hard").list("teams", ""))
        .containsExactly("you", "hard");
  }
}
