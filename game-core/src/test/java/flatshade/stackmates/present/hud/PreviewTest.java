package flatshade.stackmates.present.hud;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Stack;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PreviewTest {
  private final Watched atThePad = new Watched("", "you,idle", 2, List.of());

  @Test
  void anIngredientSaysWhatEachLayerWouldGive() {
    atThePad.yard.fillPad(0, 0b0001);
    atThePad.lift("spring");
    List<String> previews = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      previews.add(atThePad.preview().name() + " / " + atThePad.preview().note());
      atThePad.press(Controls.PICK);
    }

    assertThat(previews)
        .contains(
            "Boxing Team-mate / On top: Hits harder and sends enemies flying.",
            "Springy Thrown weapon / Below: Shots bounce on to another enemy.");
  }

  @Test
  void anIngredientThatJoinsNoShapeFlavoursTheBuildUnderIt() {
    atThePad.yard.fillPad(0, 0b1111);
    atThePad.lift("powder");

    assertThat(atThePad.preview().name()).hasToString("Exploding Heavy weapon");
  }

  @Test
  void aStackIsNamedAsItIsThenBuilt() {
    Watched player = new Watched();
    player.lift("magnet");
    player.lift("");
    for (String next : List.of("", "powder")) {
      String promised = player.preview().name().toString();
      player.press(Controls.ACT);
      Stack stack = player.match.stacks.get(0);
      assertThat(stack.mix.title(stack.kind.title())).hasToString(promised);
      player.lift(next);
    }

    assertThat(player.preview().name()).hasToString("Magnetic Exploding Bunker");
  }
}
