package flatshade.web.freescape.play;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Simulation;
import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Store;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class SaveSlotsTest {
  private static final int PIT = 4;
  private static final World WORLD =
      WorldText.parse(
          "rooms.world",
          """
          flatshade 1
          title "Rooms"
          rules driller
          piece way-home { box at 1 1 1 size 1 1 1 colour red { on touch: goto one } }
          area one { entrance at 5 0 5 }
          area two { place way-home }
          area three { place way-home }
          area pit { entrance at 5 0 5 }
          """);

  private final Store store = new Store(new MemoryShelf(), message -> {});

  /** A game in one tab. */
  private final class Tab {
    final SaveSlots slots = new SaveSlots(store, WORLD);
    final Simulation simulation = Titles.start(WORLD, 0);

    Tab(boolean autosaves) {
      slots.follow(simulation, null, autosaves);
    }

    Tab enter(int... areas) {
      for (int area : areas) {
        simulation.travel().jumpTo(area, -1);
        slots.ticked(simulation);
      }
      return this;
    }

    int areaIn(SaveSlots.Slot slot) {
      return Titles.load(WORLD, Objects.requireNonNull(slots.read(slot))).state().area().id();
    }
  }

  @Test
  void theLastTwoArrivalsAreKeptButNotOneInADeadEnd() {
    Tab tab = new Tab(true).enter(2, 3, PIT);
    tab.slots.paused(tab.simulation);

    assertThat(tab.areaIn(SaveSlots.AUTO)).isEqualTo(3);
    assertThat(tab.areaIn(SaveSlots.EARLIER)).isEqualTo(2);
    assertThat(tab.slots.checkpoint()).isEqualTo(tab.slots.read(SaveSlots.AUTO));
  }

  @Test
  void aNewGameSetsTheOldAutosaveAsideAndOnlyOnceItHasGoneSomewhere() {
    new Tab(true).enter(3);
    Tab second = new Tab(true);
    second.slots.paused(second.simulation);
    assertThat(second.areaIn(SaveSlots.AUTO)).isEqualTo(3);

    second.enter(2, 1, 2);

    assertThat(second.areaIn(SaveSlots.AUTO)).isEqualTo(2);
    assertThat(second.areaIn(SaveSlots.OTHER)).isEqualTo(3);
  }

  @Test
  void twoTabsEachKeepTheirLatestAutosave() {
    Tab first = new Tab(true).enter(2);
    new Tab(true).enter(3);
    first.enter(1);

    assertThat(first.areaIn(SaveSlots.AUTO)).isEqualTo(1);
    assertThat(first.areaIn(SaveSlots.OTHER)).isEqualTo(3);
  }

  @Test
  void aGameThatIsNoRealAttemptCanBeRetriedButIsNotStored() {
    Tab tab = new Tab(false).enter(2);

    assertThat(tab.slots.checkpoint()).contains("area 2\n");
    assertThat(store.names("")).isEmpty();
  }

  @Test
  void savesStayUnderTheNamesThatEarlierVersionsUsed() {
    Tab tab = new Tab(true).enter(2);
    tab.slots.write(SaveSlots.OWN.get(0), tab.simulation);

    assertThat(store.names(""))
        .containsExactly("freescape/saves/11af8b90/1", "freescape/saves/11af8b90/auto");
  }
}
