package flatshade.web.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StoreTest {
  private final MemoryShelf shelf = new MemoryShelf();
  private final List<String> told = new ArrayList<>();
  private final Store store = newTab();

  @Test
  void readsWhatVersionOneStored() {
    shelf.put("flatshade:settings/music", "1:2cda29f:30%");

    assertThat(new Settings(store, false).musicVolume.share()).isEqualTo(0.3);
    assertThat(told).isEmpty();
  }

  @Test
  void aFullShelfKeepsTheOldSaveAndSaysSo() {
    store.write("save", "good");
    shelf.full = true;

    assertThat(store.write("save", "newer")).isFalse();

    assertThat(told).singleElement().asString().startsWith("Could not save");
    assertThat(newTab().read("save")).isEqualTo("good");
    assertThat(store.read("save")).isEqualTo("newer");
    assertThat(Backup.of(store)).contains("newer");
  }

  @Test
  void whatCannotBeReadIsReportedOnceAndSetAsideRatherThanOverwritten() {
    shelf.put("flatshade:save", "2:from a later version");

    assertThat(store.read("save")).isNull();
    assertThat(store.read("save")).isNull();
    store.write("save", "fresh");

    assertThat(told).hasSize(1);
    assertThat(shelf.values).containsValue("2:from a later version");
    assertThat(store.read("save")).isEqualTo("fresh");
  }

  @Test
  void twoTabsBuildOnEachOthersProgressAndSettings() {
    Store other = newTab();
    Settings first = new Settings(store, false);
    Settings second = new Settings(other, false);

    store.update("medals", text -> text + "a");
    other.update("medals", text -> text + "b");
    first.invertLook.choose(1);
    second.noFlashing.choose(1);

    Settings later = new Settings(newTab(), false);
    assertThat(store.read("medals")).isEqualTo("ab");
    assertThat(later.invertLook.on()).isTrue();
    assertThat(later.noFlashing.on()).isTrue();
  }

  @Test
  void damageNeverYieldsOtherText() {
    Random random = new Random(Mutations.SEED);
    store.write("save", "area 3\nshield 27: ü");
    String sealed = shelf.get("flatshade:save");

    for (int i = 0; i < Mutations.COUNT; i++) {
      shelf.put("flatshade:save", Mutations.of(sealed, random));
      assertThat(store.read("save")).isIn(null, "area 3\nshield 27: ü");
    }
  }

  @Test
  void aSettingThatIsNoOptionFallsBack() {
    store.write("settings/speed", "0%");

    assertThat(new Settings(store, false).gameSpeed.share()).isEqualTo(1);
  }

  private Store newTab() {
    return new Store(shelf, message -> told.add(message.toString()));
  }
}
