package flatshade.engine.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MessagesTest {
  @Test
  void argumentsFillTheirPlacesAndChooseThePlural() {
    Message white = Message.of("chess.hud.white");

    assertThat(Message.of("chess.hud.moves", white, 1)).hasToString("White has 1 move left.");
    assertThat(Message.of("chess.hud.moves", white, 0)).hasToString("White has 0 moves left.");
  }

  @Test
  void usersTextStaysText() {
    assertThat(Message.of("chess.hud.moves", "{1}", 2)).hasToString("{1} has 2 moves left.");
    assertThat(Message.verbatim("chess.hud.white {0}")).hasToString("chess.hud.white {0}");
  }

  @Test
  void aMissingRowIsAFaultThatNamesIt() {
    assertThatThrownBy(() -> Messages.ENGLISH.text("chess.hud.black"))
        .hasMessageContaining("hud.messages has no row chess.hud.black");
  }
}
