package flatshade.web.editor.drafts;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.web.storage.Backup;
import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DraftsTest {
  /** As authors' browsers and exports hold them. It must open for ever. */
  private static final Path VERSION_1 = Path.of("src/test/resources/drafts-1.txt");

  private final MemoryShelf shelf = new MemoryShelf();
  private final Store store = new Store(shelf, message -> {});
  private final Drafts drafts = new Drafts(store);
  private int ids;

  private Sitting open(Revision latest) {
    return new Sitting(drafts, () -> "id" + ids++, latest);
  }

  private static Draft at(long millis, String text) {
    return new Draft(millis, "Yard", false, false, text);
  }

  private List<String> texts(List<Revision> revisions) {
    return revisions.stream().map(revision -> drafts.read(revision).text()).toList();
  }

  @Test
  void readsVersion1FromAnExport() throws IOException {
    Backup.parse(Files.readString(VERSION_1)).restore(store, false);
    assertThat(drafts.all().stream().map(drafts::read))
        .containsExactly(
            new Draft(1767225700000L, "Moon", true, false, "flatshade 1\n"),
            new Draft(1767225600000L, "Café = 100%", false, true, "flatshade 1\n\n// ü\n"));
    assertThat(texts(drafts.history("a1"))).containsExactly("flatshade 1\n\n// ü\n", "older");
  }

  @Test
  void aFileGetsItsLineEndingsBack() {
    Draft draft = Draft.read(Draft.of("a\r\n\r\nb\r\n", false).write());
    assertThat(draft.text()).isEqualTo("a\n\nb\n");
    assertThat(draft.file()).isEqualTo("a\r\n\r\nb\r\n");
  }

  @Test
  void historyKeepsTheEndOfEachStretchAndOfEachVisit() {
    Sitting first = open(null);
    first.save(at(1, "a"));
    first.save(at(2, "b"));
    first.save(at(2 + Sitting.STRETCH_MILLIS, "c"));
    open(drafts.all().get(0)).save(at(3 + Sitting.STRETCH_MILLIS, "d"));
    assertThat(texts(drafts.history(first.draft()))).containsExactly("d", "c", "b");
  }

  @Test
  void historyIsLimitedInNumberAndInSize() {
    Sitting sitting = open(null);
    for (long i = 1; i <= 30; i++) {
      sitting.save(at(i * Sitting.STRETCH_MILLIS, "v" + i));
    }
    assertThat(texts(drafts.history(sitting.draft())))
        .hasSize(Drafts.MOST_REVISIONS)
        .startsWith("v30")
        .endsWith("v11");
    for (long i = 31; i <= 33; i++) {
      sitting.save(at(i * Sitting.STRETCH_MILLIS, "x".repeat(Drafts.MOST_HISTORY_LETTERS)));
    }
    assertThat(drafts.history(sitting.draft())).hasSize(2);
  }

  @Test
  void aStaleTabStartsADraftOfItsOwn() {
    open(null).save(at(1, "first"));
    Sitting old = open(drafts.all().get(0));
    Sitting fresh = open(drafts.all().get(0));
    assertThat(fresh.save(at(2, "newer"))).isEqualTo(Sitting.Outcome.SAVED);
    assertThat(old.save(at(3, "stale"))).isEqualTo(Sitting.Outcome.FORKED);
    assertThat(fresh.save(at(4, "newest"))).isEqualTo(Sitting.Outcome.SAVED);
    assertThat(texts(drafts.all())).containsExactly("newest", "stale");
  }

  @Test
  void workOnADraftThatHasRunOutOfNumbersIsKept() {
    drafts.add(new Revision("a1", Revision.LAST_NUMBER, "b2"), at(1, "old"));
    open(drafts.all().get(0)).save(at(2, "new"));
    assertThat(texts(drafts.all())).containsExactly("new", "old");
  }

  @Test
  void twoTabsThatSaveBeforeEitherSeesTheOtherAreBothKept() {
    Sitting here = open(null);
    here.save(at(1, "first"));
    MemoryShelf lagging = new MemoryShelf();
    lagging.values.putAll(shelf.values);
    Sitting there =
        new Sitting(
            new Drafts(new Store(lagging, message -> {})), () -> "other", drafts.all().get(0));
    here.save(at(2, "here"));
    there.save(at(2, "there"));
    shelf.values.putAll(lagging.values);
    assertThat(texts(drafts.history(here.draft()))).contains("here", "there");
  }

  @Test
  void anOldExportReplacesNoNewerWork() {
    Sitting sitting = open(null);
    sitting.save(at(1, "then"));
    Backup export = Backup.parse(Backup.of(store));
    sitting.save(at(2, "now"));
    export.restore(store, true);
    assertThat(texts(drafts.history(sitting.draft()))).containsExactly("now", "then");
  }

  @Test
  void fullStorageKeepsTheLastSaveAndTheNextCanStillSucceed() {
    Sitting sitting = open(null);
    sitting.save(at(1, "kept"));
    shelf.full = true;
    assertThat(sitting.save(at(2, "lost"))).isEqualTo(Sitting.Outcome.NO_ROOM);
    assertThat(texts(drafts.all())).containsExactly("kept");
    shelf.full = false;
    assertThat(sitting.save(at(3, "again"))).isEqualTo(Sitting.Outcome.SAVED);
  }

  @Test
  void damageAnywhereBeforeTheTextLeavesTheText() {
    open(null).save(at(1, "flatshade 1\ntitle \"A: b\"\n"));
    Revision only = drafts.all().get(0);
    String key = shelf.keys().get(0);
    String whole = shelf.get(key);
    for (int i = 0; i < whole.indexOf("flatshade 1"); i++) {
      shelf.put(key, whole.substring(0, i) + "?" + whole.substring(i + 1));
      assertThat(drafts.isDamaged(only)).isTrue();
      assertThat(drafts.read(only).text()).endsWith("flatshade 1\ntitle \"A: b\"\n");
    }
  }
}
