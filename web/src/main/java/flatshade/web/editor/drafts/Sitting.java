package flatshade.web.editor.drafts;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One tab's work on one text, from when it is opened: decides where each save goes. */
public final class Sitting {
  /** What came of a save. */
  public enum Outcome {
    SAVED,
    /** Another tab had changed or deleted the draft, so this text is now a draft of its own. */
    FORKED,
    NO_ROOM
  }

  /** Saves that are closer together than this take each other's place in the history. */
  static final int STRETCH_MILLIS = 5 * 60_000;

  private final Drafts drafts;
  private final Supplier<String> ids;
  private final String writer;
  private @Nullable Revision latest;
  private long stretchBegan;
  private boolean inStretch;

  /**
   * @param ids gives a new one each time, which no other tab would
   * @param latest the newest revision of the draft that was opened; null if it is no draft yet
   */
  public Sitting(Drafts drafts, Supplier<String> ids, @Nullable Revision latest) {
    this.drafts = drafts;
    this.ids = ids;
    this.latest = latest;
    writer = ids.get();
  }

  /** Empty until the text is a draft. */
  public String draft() {
    return latest == null ? "" : latest.draft();
  }

  /** Whether another tab has changed or deleted the draft since this one opened or saved it. */
  public boolean isOvertaken() {
    return latest != null && drafts.history(latest.draft()).indexOf(latest) != 0;
  }

  public Outcome save(Draft draft) {
    boolean forks = isOvertaken();
    Revision before = forks ? null : latest;
    Revision next =
        before == null || before.number() == Revision.LAST_NUMBER
            ? new Revision(ids.get(), 1, writer)
            : new Revision(before.draft(), before.number() + 1, writer);
    if (!drafts.add(next, draft)) {
      return Outcome.NO_ROOM;
    }
    if (before != null && inStretch && draft.saved() - stretchBegan < STRETCH_MILLIS) {
      drafts.drop(before);
    } else {
      inStretch = true;
      stretchBegan = draft.saved();
      drafts.trim(next.draft());
    }
    latest = next;
    return forks ? Outcome.FORKED : Outcome.SAVED;
  }

  /** Keeps the latest save in the history, whatever follows it. */
  public void endStretch() {
    inStretch = false;
  }
}
