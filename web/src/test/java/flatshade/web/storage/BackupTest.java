package flatshade.web.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BackupTest {
  private static final String AWKWARD = " a=b;\r\n100%0A ü ";

  @Test
  void readsAVersionOneFileAsAnEditorMayHaveSavedIt() {
    Store store = emptyStore();

    Backup.parse("\uFEFFflatshade-backup 1\r\n1:fa1910b1:a=b%0Ac;\r\nend\r\n")
        .restore(store, false);

    assertThat(store.read("a")).isEqualTo("b\nc");
  }

  @Test
  void anyTextSurvivesTheTrip() {
    Store to = emptyStore();

    Backup.parse(exported()).restore(to, false);

    assertThat(to.read("odd=name")).isEqualTo(AWKWARD);
    assertThat(to.read("save")).isEqualTo("theirs");
  }

  @Test
  void aSaveIsReplacedOnlyWhenThePlayerSaysSo() {
    Store store = emptyStore();
    store.write("save", "mine");
    Backup backup = Backup.parse(exported());

    assertThat(backup.conflictsWith(store)).isEqualTo(1);
    backup.restore(store, false);
    assertThat(store.read("save")).isEqualTo("mine");
    backup.restore(store, true);
    assertThat(store.read("save")).isEqualTo("theirs");
  }

  @Test
  void whatIsTrueOfOneBrowserAloneIsNotExported() {
    Store store = emptyStore();
    store.write(Store.OF_THIS_DEVICE + "told", "1");

    assertThat(Backup.parse(Backup.of(store)).size()).isZero();
  }

  @Test
  void eachKindOfWrongFileIsNamed() {
    assertThatThrownBy(() -> Backup.parse("")).hasMessageContaining("not a file exported");
    assertThatThrownBy(() -> Backup.parse("flatshade-backup 2\nend")).hasMessageContaining("newer");
    assertThatThrownBy(() -> Backup.parse(exported().replace("end", "")))
        .isInstanceOf(BadInput.class);
    assertThatThrownBy(() -> Backup.parse(exported().replace("theirs", "thiers")))
        .hasMessageContaining("line 3");
  }

  @Test
  void aDamagedFileIsRefusedOrRestoresExactly() {
    Random random = new Random(Mutations.SEED);
    String file = exported();
    int refused = 0;

    for (int i = 0; i < Mutations.COUNT; i++) {
      Store store = emptyStore();
      try {
        Backup.parse(Mutations.of(file, random)).restore(store, true);
        assertThat(Backup.of(store)).isEqualTo(file);
      } catch (BadInput refusal) {
        assertThat(refusal.getMessage()).startsWith("That ");
        refused++;
      }
    }

    assertThat(refused).isBetween(1, Mutations.COUNT - 1);
  }

  private static String exported() {
    Store from = emptyStore();
    from.write("odd=name", AWKWARD);
    from.write("save", "theirs");
    return Backup.of(from);
  }

  private static Store emptyStore() {
    return new Store(new MemoryShelf(), message -> {});
  }
}
