package flatshade.web.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OpenedWorldsTest {
  private final MemoryShelf shelf = new MemoryShelf();
  private final Store store = new Store(shelf, message -> {});
  private final OpenedWorlds worlds = new OpenedWorlds(store);

  private List<String> titles() {
    return worlds.all().stream().map(OpenedWorlds.Entry::title).toList();
  }

  @Test
  void readsWhatVersionOneStoredAndLeavesALaterOneAlone() {
    store.write("worlds/own-1f-23", "1,1798600000000,4\nBack Yard\nflatshade 1\n// é\n");
    store.write("worlds/own-2", "2,anything");
    assertThat(worlds.all())
        .containsExactly(
            new OpenedWorlds.Entry(
                "own-1f-23", 1798600000000.0, 4, "Back Yard", "flatshade 1\n// é\n"));
    worlds.keep("New", 2, "text", 1);
    assertThat(store.read("worlds/own-2")).isEqualTo("2,anything");
  }

  @Test
  void onlyTheSameTextReplacesAWorldAndTheListGoesIntoAnExport() {
    worlds.keep("Yard", 2, "one", 1);
    worlds.keep("Yard", 2, "two", 2);
    worlds.keep("Yard", 2, "one", 3);
    Store other = new Store(new MemoryShelf(), message -> {});
    Backup.parse(Backup.of(store)).restore(other, false);
    assertThat(new OpenedWorlds(other).all())
        .extracting(OpenedWorlds.Entry::text)
        .containsExactly("one", "two");
  }

  @Test
  void theWorldUnusedForLongestGivesWayByCountOrBySize() {
    for (int i = 0; i <= OpenedWorlds.MOST_WORLDS; i++) {
      worlds.keep("W" + i, 2, "text " + i, i);
    }
    assertThat(titles()).hasSize(OpenedWorlds.MOST_WORLDS).doesNotContain("W0");
    int half = OpenedWorlds.MOST_LETTERS / 2;
    worlds.keep("A", 0, "a".repeat(half), 100);
    worlds.keep("B", 0, "b".repeat(half), 101);
    assertThat(worlds.keep("C", 0, "c".repeat(half + 1), 102)).isEmpty();
    assertThat(titles()).containsExactly("B", "A");
  }

  @Test
  void aDamagedEntryIsLeftOutOrIsWhole() {
    Random random = new Random(Mutations.SEED);
    int read = 0;
    for (int i = 0; i < Mutations.COUNT; i++) {
      String damaged = Mutations.of("1,1798600000000,4\nBack Yard\nflatshade 1\n", random);
      store.write("worlds/own-1", damaged);
      for (OpenedWorlds.Entry entry : worlds.all()) {
        assertThat(damaged).endsWith(entry.title() + "\n" + entry.text());
        assertThat(entry.teams()).isBetween(0, 4);
        read++;
      }
    }
    assertThat(read).isBetween(1, Mutations.COUNT - 1);
  }
}
