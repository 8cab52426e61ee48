package flatshade.web.editor.text;

import flatshade.engine.check.Finding;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.edit.Change;
import flatshade.engine.world.edit.Span;
import flatshade.stackmates.content.Content;
import flatshade.web.dom.Lists;
import flatshade.web.dom.PlainObject;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Lines;
import flatshade.web.editor.page.Panel;
import flatshade.web.editor.page.PanelHost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps CodeMirror, which is fetched when it is first shown, in step with the document. */
public final class TextPane implements Panel {
  /** Letters that are typed with no longer a pause than this are undone together. */
  private static final int RUN_MILLIS = 1_000;

  private final PanelHost host;
  private final Document document;
  private final IntConsumer travel;
  private @Nullable TextBox box;
  private List<Finding> findings = List.of();
  private int checkedRevision = -1;
  private int shownSelection = -1;
  private boolean requested;
  private boolean wantsFocus;
  private boolean typing;
  private int typedRevision = -1;
  private long typedAt;
  private boolean wasDeleting;

  /**
   * @param travel undoes, given -1, or redoes
   */
  public TextPane(PanelHost host, IntConsumer travel) {
    this.host = host;
    this.travel = travel;
    document = host.document();
    document.addFollower(
        changes -> {
          if (!typing) {
            send(changes);
          }
        });
  }

  @Override
  public void refresh() {
    if (!requested) {
      requested = true;
      // Completion has to answer at once, so it cannot wait for the packs.
      host.load(Content::everything);
      PlainObject owner =
          PlainObject.empty()
              .on("typed", this::typed)
              .on("colour", TextPane::colour)
              .on("complete", this::complete);
      host.page()
          .<TextBox>openText(
              owner.on("travel", note -> travel.accept(note.whole("way"))), this::opened);
    }
    if (box != null && shownSelection != document.selections()) {
      shownSelection = document.selections();
      PlainObject spans = PlainObject.empty();
      document.selection().forEach(span -> add(spans, span));
      box.select(spans.array("found"));
    }
    if (box != null && wantsFocus) {
      wantsFocus = false;
      box.focus();
    }
  }

  /** Takes the keyboard, once it is on show. */
  public void focus() {
    wantsFocus = true;
  }

  /** Underlines the findings of the text as it is now. */
  public void mark(List<Finding> found) {
    findings = found;
    checkedRevision = document.revision();
    if (box != null) {
      Lines lines = new Lines(document.text());
      PlainObject marks = PlainObject.empty();
      for (Finding finding : found) {
        if (finding.line() > 0) {
          add(marks, lines.span(finding.line()))
              .put("message", finding.cause())
              .put("severity", finding.error() ? "error" : "warning");
        }
      }
      box.mark(marks.array("found"));
    }
  }

  private void opened(@Nullable TextBox loaded) {
    box = loaded;
    if (loaded == null) {
      host.complain(
          "The text could not be shown. Check your connection, then reload. Share can still download it.");
      return;
    }
    send(List.of(new Change(0, 0, document.text())));
    if (checkedRevision == document.revision()) {
      mark(findings);
    }
  }

  private void send(List<Change> changes) {
    if (box != null) {
      PlainObject note = PlainObject.empty();
      changes.forEach(
          change -> add(note, new Span(change.from(), change.to())).put("insert", change.insert()));
      box.change(note.array("found"));
      shownSelection = -1;
    }
  }

  private void typed(PlainObject note) {
    List<Change> changes = new ArrayList<>();
    Lists.of(note.array("changes"))
        .forEach(
            each ->
                changes.add(new Change(each.whole("from"), each.whole("to"), each.text("insert"))));
    int caret = note.whole("caret");
    typing = true;
    document.type(changes, List.of(new Span(caret, caret)), continuesRun(changes));
    typing = false;
    typedRevision = changes.isEmpty() ? -1 : document.revision();
    shownSelection = document.selections();
  }

  private boolean continuesRun(List<Change> changes) {
    long now = System.currentTimeMillis();
    String typed = changes.size() == 1 ? changes.get(0).insert() : "\n";
    boolean continues =
        typedRevision == document.revision()
            && now - typedAt < RUN_MILLIS
            && typed.isEmpty() == wasDeleting
            && !typed.contains("\n");
    typedAt = now;
    wasDeleting = typed.isEmpty();
    return continues;
  }

  private static void colour(PlainObject line) {
    for (Colouring.Run run : Colouring.of(line.text("text"))) {
      add(line, new Span(run.from(), run.to())).put("kind", run.kind());
    }
  }

  private void complete(PlainObject word) {
    Span span = new Span(word.whole("from"), word.whole("to"));
    try {
      Completion.at(document.text(), span, document.world())
          .forEach(label -> word.append("found").put("label", label));
    } catch (Bundled.Missing notYetFetched) {
      // It is on its way, and a later word will be completed.
    }
  }

  private static PlainObject add(PlainObject note, Span span) {
    return note.append("found").put("from", span.from()).put("to", span.to());
  }
}
