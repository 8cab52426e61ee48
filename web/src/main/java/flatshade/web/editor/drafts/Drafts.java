package flatshade.web.editor.drafts;

import flatshade.web.storage.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The drafts on this device, each with the history of its revisions. */
public final class Drafts {
  /** A draft's earlier revisions are dropped, oldest first, beyond either of these. */
  static final int MOST_REVISIONS = 20;

  static final int MOST_HISTORY_LETTERS = 300_000;

  private final Store store;

  public Drafts(Store store) {
    this.store = store;
  }

  /** The latest revision of each draft, the last saved first. */
  public List<Revision> all() {
    Map<String, Revision> latest = new LinkedHashMap<>();
    Map<String, Long> saved = new LinkedHashMap<>();
    for (Revision revision : revisions(Revision.FOLDER)) {
      if (latest.putIfAbsent(revision.draft(), revision) == null) {
        saved.put(revision.draft(), read(revision).saved());
      }
    }
    List<Revision> all = new ArrayList<>(latest.values());
    all.sort(Comparator.comparingLong(revision -> -saved.getOrDefault(revision.draft(), 0L)));
    return all;
  }

  /** The latest first; empty if there is no such draft. */
  public List<Revision> history(String draft) {
    return revisions(Revision.FOLDER + draft + "/");
  }

  /** As much of a revision as there is. */
  public Draft read(Revision revision) {
    return Draft.read(store.salvage(revision.name()));
  }

  public boolean isDamaged(Revision revision) {
    return store.read(revision.name()) == null;
  }

  public void delete(String draft) {
    history(draft).forEach(this::drop);
  }

  /** False, with all as it was, if storage is full or blocked. */
  boolean add(Revision revision, Draft draft) {
    boolean kept = store.writeProgress(revision.name(), draft.write());
    if (!kept) {
      drop(revision);
    }
    return kept;
  }

  void drop(Revision revision) {
    store.remove(revision.name());
  }

  /** The revision before the latest always stays, however large. */
  void trim(String draft) {
    List<Revision> history = history(draft);
    int letters = 0;
    for (int i = 1; i < history.size(); i++) {
      letters += store.salvage(history.get(i).name()).length();
      if (i > 1 && (i >= MOST_REVISIONS || letters > MOST_HISTORY_LETTERS)) {
        drop(history.get(i));
      }
    }
  }

  private List<Revision> revisions(String prefix) {
    List<Revision> revisions = new ArrayList<>();
    for (String name : store.names(prefix)) {
      Revision revision = Revision.named(name);
      if (revision != null) {
        revisions.add(revision);
      }
    }
    revisions.sort(
        Comparator.comparingInt(Revision::number).thenComparing(Revision::writer).reversed());
    return revisions;
  }
}
