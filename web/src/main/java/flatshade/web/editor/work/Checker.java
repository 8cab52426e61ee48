package flatshade.web.editor.work;

import flatshade.engine.check.Finding;
import flatshade.web.dom.PlainObject;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.page.Page;
import java.util.List;
import java.util.function.Consumer;

/** Keeps the findings up with the text, by the jar's own checks, run in a worker. */
public final class Checker {
  /** A text is checked once it has been left alone this long. */
  private static final int QUIET_MILLIS = 200;

  /** A check of an older text gets this long to finish, which is cheaper than a new worker. */
  private static final int PATIENCE_MILLIS = 2_000;

  private final Document document;
  private final JobRunner runner;
  private final Consumer<List<Finding>> listener;
  private List<Finding> findings = List.of();
  private int seen;
  private int sent;
  private int checked;
  private double changedAt;
  private double sentAt;

  /**
   * @param listener given only findings of the text as it then is
   */
  public Checker(Page page, Document document, Consumer<List<Finding>> listener) {
    this.document = document;
    this.listener = listener;
    runner = new JobRunner(page, this::hear);
  }

  public boolean isUpToDate() {
    return checked == document.revision();
  }

  public int errors() {
    int errors = 0;
    for (Finding finding : findings) {
      errors += finding.error() ? 1 : 0;
    }
    return errors;
  }

  public void frame(double now) {
    if (seen != document.revision()) {
      seen = document.revision();
      changedAt = now;
    }
    boolean free = !runner.isBusy() || now - sentAt > PATIENCE_MILLIS;
    if (sent != seen && now - changedAt > QUIET_MILLIS && free) {
      sent = seen;
      sentAt = now;
      runner.start(PlainObject.empty().put("kind", Jobs.CHECK).put("text", document.text()));
    }
  }

  private void hear(PlainObject note) {
    if (sent == document.revision()) {
      checked = sent;
      String problem = "This text could not be checked. " + note.text("problem");
      findings =
          note.is("problem")
              ? List.of(new Finding(false, 0, problem, problem, Finding.NO_AREA, null, null))
              : JobResults.findings(note);
      listener.accept(findings);
    }
  }
}
