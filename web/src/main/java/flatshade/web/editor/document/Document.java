package flatshade.web.editor.document;

import flatshade.engine.world.World;
import flatshade.engine.world.edit.Change;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.text.read.Reading;
import flatshade.engine.world.text.syntax.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The text that is being edited, with its one history and its one selection. The view, the forms
 * and the text pane all change it through here, and find that it has changed by its counters.
 */
public final class Document {
  /** What messages call the text. */
  public static final String FILE = "world";

  private final List<Consumer<List<Change>>> followers = new ArrayList<>();
  private History history = new History();
  private String text = "";
  private List<Span> selection = List.of();
  private @Nullable Reading good;
  private List<String> mistakes = List.of();
  private @Nullable Manuscript manuscript;
  private int splitRevision = -1;
  private int revision;
  private int readRevision;
  private int selections;
  private int openings;

  public String text() {
    return text;
  }

  /** Grows with every change to the text. */
  public int revision() {
    return revision;
  }

  /** Grows whenever another text is opened. */
  public int openings() {
    return openings;
  }

  /** Grows whenever the selection is set or moved. */
  public int selections() {
    return selections;
  }

  /** The last reading that gave a world; null if none has since the text was opened. */
  public @Nullable Reading reading() {
    return good;
  }

  /** The text's statements, even if it is no world; null while a brace or a quote is left open. */
  public @Nullable Manuscript manuscript() {
    if (splitRevision != revision) {
      splitRevision = revision;
      try {
        manuscript = new Manuscript(text);
      } catch (Mistake unfinished) {
        manuscript = null;
      }
    }
    return manuscript;
  }

  /** The world of {@link #reading}. */
  public @Nullable World world() {
    return good == null ? null : good.world();
  }

  /** Whether {@link #reading} is of an earlier text, so that its places cannot be trusted. */
  public boolean isStale() {
    return isUnread() || !mistakes.isEmpty();
  }

  public boolean isUnread() {
    return readRevision != revision;
  }

  /** Why the text did not read, when it was last tried. */
  public List<String> mistakes() {
    return mistakes;
  }

  /** The statements that are selected, or the caret as an empty span. */
  public List<Span> selection() {
    return selection;
  }

  public void select(List<Span> spans) {
    if (!spans.equals(selection)) {
      selection = List.copyOf(spans);
      selections++;
    }
  }

  /** Tells a copy of the text of each list of changes, once it has been made. */
  public void addFollower(Consumer<List<Change>> follower) {
    followers.add(follower);
  }

  /** Starts again with no history. The text is not yet {@linkplain #read read}. */
  public void open(String opened) {
    history = new History();
    good = null;
    mistakes = List.of();
    openings++;
    change(List.of(new Change(0, text.length(), opened)));
    select(List.of());
  }

  /** Makes changes as one step, and reads the result. The selection follows its text. */
  public void apply(List<Change> changes) {
    apply(changes, followed(changes));
  }

  /** The same, with what is to be selected in the changed text. */
  public void apply(List<Change> changes, List<Span> selected) {
    type(changes, selected, false);
    read();
  }

  /** Makes changes without reading them, and perhaps as part of the last step. */
  public void type(List<Change> changes, List<Span> selected, boolean join) {
    if (!changes.isEmpty()) {
      history.add(text, changes, selection, selected, join);
      change(changes);
    }
    select(selected);
  }

  public boolean canUndo() {
    return history.canUndo();
  }

  public boolean canRedo() {
    return history.canRedo();
  }

  public void undo() {
    make(history.undo());
  }

  public void redo() {
    make(history.redo());
  }

  /** Brings {@link #reading} and {@link #mistakes} up to date. */
  public void read() {
    if (isUnread()) {
      Reading reading = new Reading(FILE, text);
      readRevision = revision;
      mistakes = reading.mistakes();
      if (reading.world() != null) {
        good = reading;
      }
    }
  }

  private void make(History.@Nullable Move move) {
    if (move != null) {
      move.changes().forEach(this::change);
      select(move.selection());
      read();
    }
  }

  private void change(List<Change> changes) {
    text = Change.apply(changes, text);
    revision++;
    followers.forEach(follower -> follower.accept(changes));
  }

  /**
   * Where changes will leave the selection. A span whose first character is replaced is dropped.
   */
  public List<Span> followed(List<Change> changes) {
    List<Span> spans = new ArrayList<>();
    for (Span span : selection) {
      int from = Change.follow(changes, span.from());
      int to = span.to();
      for (Change change : changes) {
        if (change.from() < span.to()) {
          to += change.insert().length() - (Math.min(change.to(), span.to()) - change.from());
        }
      }
      if (from >= 0) {
        spans.add(new Span(from, Math.max(from, to)));
      }
    }
    return spans;
  }
}
