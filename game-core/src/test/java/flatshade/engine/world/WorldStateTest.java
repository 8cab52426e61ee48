package flatshade.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.text.WorldText;
import org.junit.jupiter.api.Test;

class WorldStateTest {
  private final WorldState state =
      new WorldState(
          WorldText.parse(
              "w",
              """
              flatshade 1; rules driller
              area yard {
                box first id 16 at 0 0 0 size 1 1 1
                entrance second id 16 at 0 0 0
                box own id 7 at 0 0 0 size 1 1 1
              }
              area cellar {}
              shared { box everywhere id 7 at 0 0 0 size 1 1 1 }
              """));

  private String nameOf(int area, int id) {
    return state.find(area, id).item().label().name();
  }

  @Test
  void objectsWithOneIdBothExistAndTheFirstIsFound() {
    assertThat(state.present()).filteredOn(item -> item.id() == 16).hasSize(2);
    assertThat(nameOf(0, 16)).isEqualTo("first");
  }

  @Test
  void aSharedObjectIsFoundFirstUnlessAnAreaIsNamed() {
    assertThat(nameOf(0, 7)).isEqualTo("everywhere");
    assertThat(nameOf(1, 7)).isEqualTo("own");
  }

  @Test
  void aDestroyedObjectStaysGoneAcrossAreas() {
    state.find(0, 16).destroy();
    assertThat(state.enter(2)).isTrue();
    state.find(1, 16).setVisible(true);
    assertThat(state.find(1, 16).visible()).isFalse();
  }

  @Test
  void aMissingOrSharedAreaCannotBeEntered() {
    assertThat(state.enter(9) || state.enter(Area.SHARED)).isFalse();
    assertThat(state.area().name()).isEqualTo("yard");
  }
}
