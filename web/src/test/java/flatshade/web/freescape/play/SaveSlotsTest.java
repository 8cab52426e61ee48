package flatshade.web.freescape.play;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Store;
import java.util.List;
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

  private static final String PREFIX = "freescape/saves/11af8b90/";

  /** As the first release stored a save: with no date. */
  private static final String UNDATED =
      "flatshade-freescape-save 1\nworld driller Rooms\nseed 0\narea %d\nclock %d\nend\n";

  private final Store store = new Store(new MemoryShelf(), message -> {});
  private long now = 1_800_000_000_000L;
  private final SaveSlots slots = new SaveSlots(store, WORLD, () -> now);

  /** A game in one tab. */
  private final class Tab {
    final Simulation simulation;
    final Autosaver autosaver;

    Tab(boolean autosaves) {
      simulation = Titles.start(WORLD, 0);
      autosaver = new Autosaver(slots, simulation, autosaves);
    }

    Tab(Save loaded) {
      simulation = slots.open(loaded.text());
      autosaver = new Autosaver(slots, simulation, true);
      autosaver.continueFrom(new Tab(true).autosaver, loaded.text());
    }

    Tab enter(int... areas) {
      for (int area : areas) {
        simulation.travel().jumpTo(area, -1);
        autosaver.ticked();
      }
      return this;
    }

    void saveIn(int slot) {
      slots.write(SaveSlots.OWN.get(slot - 1), Saves.write(simulation));
    }
  }

  @Test
  void theLastTwoArrivalsAreKeptButNotOneInADeadEnd() {
    Tab tab = new Tab(true).enter(2, 3, PIT);
    tab.autosaver.stopped();

    assertThat(listing()).containsExactly("auto in 3", "earlier in 2");
    assertThat(tab.autosaver.checkpoint()).isEqualTo(slots.newest().text());
  }

  @Test
  void aNewGameSetsTheOldAutosaveAsideAndOnlyOnceItHasGoneSomewhere() {
    new Tab(true).enter(3);
    Tab second = new Tab(true);
    second.autosaver.stopped();
    assertThat(listing()).containsExactly("auto in 3");

    second.enter(2, 1, 2);

    assertThat(listing()).containsExactly("auto in 2", "earlier in 1", "other in 3");
  }

  @Test
  void noNumberOfNewGamesPushesOutTheOneThatGotFurthest() {
    String furthest = UNDATED.formatted(3, 9000);
    store.write(PREFIX + "auto", furthest);

    for (int game = 0; game < 3 * SaveSlots.MOST_PREVIOUS; game++) {
      new Tab(true).enter(2);
    }

    assertThat(slots.all()).extracting(Save::text).contains(furthest);
    assertThat(slots.all()).hasSize(1 + SaveSlots.MOST_PREVIOUS);
  }

  @Test
  void twoTabsEachKeepTheirLatestAutosaveAndNoMore() {
    Tab first = new Tab(true).enter(2);
    Tab second = new Tab(true).enter(3);
    first.enter(1);
    second.enter(2);

    assertThat(listing()).containsExactly("auto in 2", "other in 1", "earlier in 3");
  }

  @Test
  void closingATabThatWasLeftIdleChangesNothing() {
    Tab idle = new Tab(true).enter(2);
    new Tab(slots.newest()).enter(3);

    idle.autosaver.stopped();

    assertThat(listing()).startsWith("auto in 3");
  }

  @Test
  void goingBackToAnOldSaveKeepsTheLaterGame() {
    Tab tab = new Tab(true);
    tab.saveIn(1);
    tab.enter(3);

    new Tab(slots.read(SaveSlots.OWN.get(0))).enter(2);

    assertThat(listing()).containsExactly("auto in 2", "other in 3", "1 in 1");
  }

  @Test
  void theNewestIsTheLastMadeInAnySlotEvenIfTheClockWentBack() {
    Tab tab = new Tab(true).enter(2);
    assertThat(slots.newest().made()).isEqualTo(now);

    now -= 3_600_000;
    tab.saveIn(2);
    assertThat(listing()).containsExactly("2 in 2", "auto in 2");

    tab.enter(3);
    assertThat(listing()).startsWith("auto in 3");
  }

  @Test
  void undatedSavesAreOlderThanAnyOtherAndTheLongestPlayedIsTheirNewest() {
    store.write(PREFIX + "auto", UNDATED.formatted(2, 100));
    store.write(PREFIX + "3", UNDATED.formatted(3, 200));
    assertThat(listing()).containsExactly("3 in 3", "auto in 2");

    store.write(PREFIX + "1", "2,1700000000000," + UNDATED.formatted(1, 5));

    assertThat(listing()).containsExactly("1 in 1", "3 in 3", "auto in 2");
    assertThat(slots.newest().made()).isEqualTo(1_700_000_000_000L);
  }

  @Test
  void aSaveThatCannotBeLoadedIsNotTheOneToContinue() {
    new Tab(true).enter(2);
    slots.write(SaveSlots.OWN.get(0), UNDATED.formatted(99, 0));

    assertThat(slots.newest().slot()).isEqualTo(SaveSlots.AUTO);
  }

  @Test
  void autosavingStopsOnlyOnceThePlayerHasBeenMovedFromOutside() {
    Tab tab = new Tab(true).enter(2);
    assertThat(tab.autosaver.stopIfMoved()).isFalse();

    tab.simulation.travel().jumpTo(3, -1);
    tab.autosaver.stopped();

    assertThat(tab.autosaver.stopIfMoved()).isTrue();
    assertThat(tab.enter(1).autosaver.stopIfMoved()).isFalse();
    assertThat(listing()).containsExactly("auto in 2");
  }

  @Test
  void aGameThatIsNoRealAttemptCanBeRetriedButIsNotStored() {
    Tab tab = new Tab(false).enter(2);

    assertThat(tab.autosaver.checkpoint()).contains("area 2\n");
    assertThat(store.names("")).isEmpty();
  }

  @Test
  void savesStayUnderTheNamesThatEarlierVersionsUsed() {
    new Tab(true).enter(2).saveIn(1);

    assertThat(store.names("")).containsExactly(PREFIX + "1", PREFIX + "auto");
  }

  private List<String> listing() {
    return slots.all().stream()
        .map(save -> save.slot().key() + " in " + slots.open(save.text()).state().area().id())
        .toList();
  }
}
