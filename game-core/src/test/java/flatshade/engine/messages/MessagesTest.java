package flatshade.engine.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.world.Translations;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @Test
  void aLanguageHasItsOwnOrderAndPlurals() {
    Messages three =
        new Messages(
            "chess.hud.moves {1} {1|ruch|ruchy|ruchów}: {0}",
            count -> count == 1 ? 0 : count < 5 ? 1 : 3);

    assertThat(
            IntStream.of(1, 2, 5)
                .mapToObj(
                    count -> three.text("chess.hud.moves", Message.of("chess.hud.white"), count)))
        .containsExactly("1 ruch: White", "2 ruchy: White", "5 ruchów: White");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{2} left", "{0 left", "left {", "{} left", "{x}"})
  void englishStandsInForARowThatCannotBeFilled(String pattern) {
    Messages faulty = new Messages("chess.hud.moves " + pattern, count -> 0);

    assertThat(faulty.text("chess.hud.moves", "Ann", 2)).isEqualTo("Ann has 2 moves left.");
  }

  @Test
  void anAuthorsTextIsTranslatedByTheWorldFirstAndAPlayersNameNever() {
    Messages spanish = new Messages("< Gate\r\n> Verja\r\n< Key\r\n> Llave", count -> 0);
    World world =
        WorldText.parse(
            "w",
            """
      flatshade 1
      rules driller
      translate es "Gate" "Puerta" "Door" "Puertita"
      translate es-MX "Door" "Portón"
      translate fr "Key" "Clé"
      area a { entrance at 1 1 1 }
      """);
    spanish.prefer(Translations.into("es-MX", world));

    assertThat(Stream.of("Gate", "Door", "Key", "Wall").map(Message::verbatim).map(spanish::text))
        .containsExactly("Puerta", "Portón", "Llave", "Wall");
    assertThat(spanish.text("chess.hud.moves", "Key", 1)).startsWith("Key has");
  }

  @Test
  void anAuthorsTextIsTranslatedBeforeItsNumberGoesIn() {
    Messages spanish = new Messages("< {} left\n> Quedan {}", count -> 0);

    assertThat(spanish.text(Message.verbatim("{} left", 3))).isEqualTo("Quedan 3");
    assertThat(Message.verbatim("{} left", 3)).hasToString("3 left");
    assertThat(Message.verbatim("{} of {}")).hasToString("{} of {}");
  }
}
