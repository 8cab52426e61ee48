package flatshade.web.editor.drafts;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Mutations;
import flatshade.web.storage.Store;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DraftsFuzzTest {
  private final Random random = new Random(Mutations.SEED);

  @Test
  void whateverIsStoredIsReadAsADraftThatCanBeSavedAgain() {
    String stored =
        new Draft(1767225600000L, "Yard", true, true, "flatshade 1\n\narea a {}\n").write();
    for (int i = 0; i < Mutations.COUNT; i++) {
      Draft draft = Draft.read(Mutations.of(stored, random));
      assertThat(Draft.read(draft.write()).text()).isEqualTo(draft.text());
    }
  }

  @Test
  void aRevisionUnderAnyNameIsPassedOverOrCanBeWorkedOn() {
    int opened = 0;
    for (int i = 0; i < Mutations.COUNT; i++) {
      Store store = new Store(new MemoryShelf(), message -> {});
      String name = Revision.FOLDER + Mutations.of("a1/99999999-b2", random);
      store.write(name, new Draft(1, "Yard", false, false, "old").write());
      Drafts drafts = new Drafts(store);
      for (Revision latest : drafts.all()) {
        new Sitting(drafts, () -> "c3", latest).save(new Draft(2, "Yard", false, false, "new"));
        assertThat(drafts.read(drafts.all().get(0)).text()).as(name).isEqualTo("new");
        opened++;
      }
    }
    assertThat(opened).isBetween(1, Mutations.COUNT - 1);
  }
}
