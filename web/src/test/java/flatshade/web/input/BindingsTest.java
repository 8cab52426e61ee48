package flatshade.web.input;

import static flatshade.web.input.Scheme.KEYBOARD;
import static flatshade.web.input.Scheme.LEFT_KEYS;
import static flatshade.web.input.Scheme.RIGHT_KEYS;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BindingsTest {
  private final Store store = new Store(new MemoryShelf(), message -> {});
  private final Bindings bindings = new Bindings(store, "stackmates");
  private final Action use = bindings.add("use", "Use").keys("KeyE").shared("KeyE", "KeyL");
  private final Action jump =
      bindings
          .add("jump", "Jump")
          .keys("Space")
          .shared("Space", "KeyN")
          .formerly(RIGHT_KEYS, "ShiftRight");

  @Test
  void aKeyTakenFromTheOtherHalfIsPaidForWithTheOldOne() {
    bindings.rebind(jump, LEFT_KEYS, "KeyL");
    bindings.reload();

    assertThat(jump.controls(LEFT_KEYS)).containsExactly("KeyL");
    assertThat(use.controls(RIGHT_KEYS)).containsExactly("Space");
    assertThat(jump.controls(KEYBOARD)).containsExactly("Space");
  }

  @Test
  void aChangeBuildsOnWhatAnotherTabHasStoredMeanwhile() {
    store.write("stackmates/controls/KEYBOARD/use", "KeyT");

    bindings.rebind(jump, KEYBOARD, "KeyT");

    assertThat(use.controls(KEYBOARD)).containsExactly("Space");
  }

  @Test
  void aKeyThatVersionOneLetBothPlayersTakeIsKeptAndFound() {
    store.write("stackmates/controls/LEFT_KEYS/use", "KeyL");
    bindings.reload();

    assertThat(use.controls(LEFT_KEYS)).containsExactly("KeyL");
    assertThat(bindings.otherPlayers(LEFT_KEYS, "KeyL")).isSameAs(use);
  }

  @ParameterizedTest
  @ValueSource(strings = {"LEFT_KEYS", "RIGHT_KEYS"})
  void aNewDefaultGivesWayToAKeyThatWasChosenBeforeIt(Scheme half) {
    store.write("stackmates/controls/" + half + "/use", "KeyN");
    bindings.reload();

    assertThat(use.controls(half)).containsExactly("KeyN");
    assertThat(jump.controls(RIGHT_KEYS)).containsExactly("ShiftRight");
  }
}
