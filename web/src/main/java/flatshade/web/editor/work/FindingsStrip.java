package flatshade.web.editor.work;

import flatshade.engine.check.Finding;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Lines;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.PanelHost;
import flatshade.web.editor.seam.Place;
import flatshade.web.editor.seam.Trace;
import java.util.ArrayList;
import java.util.List;

/** The line under the view that counts the findings, and opens into a list that leads to each. */
public final class FindingsStrip {
  private static final int ERROR_COLOUR = 0xFF4D5E;
  private static final int WARNING_COLOUR = 0xFFB020;
  private static final int REACH_COLOUR = 0x3FE0FF;

  private final PanelHost host;
  private final El summary;
  private final El count;
  private final El first;
  private final El list;
  private List<Finding> findings = List.of();
  private boolean open;

  public FindingsStrip(PanelHost host) {
    this.host = host;
    El box = Dom.part("findings");
    summary = box.add("button", "summary").onClick(this::toggle);
    count = summary.add("b", "").attr("role", "status").text("Checking…");
    first = summary.add("span", "");
    list = box.div("list").show(false);
  }

  public void show(List<Finding> found) {
    findings = found;
    list.clear();
    int errors = 0;
    List<Trace> marks = new ArrayList<>();
    for (Finding finding : found) {
      errors += finding.error() ? 1 : 0;
      El row =
          list.add("button", finding.error() ? "error" : "warning").onClick(() -> goTo(finding));
      String kind = finding.error() ? "Error" : "Warning";
      row.add("b", "").text(finding.line() > 0 ? kind + ", line " + finding.line() : kind);
      row.add("span", "").text(words(finding));
      addMarks(finding, marks);
    }
    List<String> counts = new ArrayList<>();
    if (errors > 0) {
      counts.add(English.counted(errors, "error"));
    }
    if (found.size() > errors) {
      counts.add(English.counted(found.size() - errors, "warning"));
    }
    count.text(found.isEmpty() ? "No problems found" : String.join(", ", counts));
    summary.flag("error", errors > 0).flag("warning", errors == 0 && !found.isEmpty());
    setOpen(open);
    host.withView(view -> view.trace("findings", marks));
  }

  /** Forgets those of another text. */
  public void reset() {
    show(List.of());
    count.text("Checking…");
  }

  /** Opens the list at the first finding. */
  public void expand() {
    setOpen(true);
    if (!findings.isEmpty()) {
      goTo(findings.get(0));
    }
  }

  private void toggle() {
    if (open) {
      setOpen(false);
    } else {
      expand();
    }
  }

  private void setOpen(boolean wanted) {
    open = wanted && !findings.isEmpty();
    list.show(open);
    summary.attr("aria-expanded", Boolean.toString(open));
    first.text(open || findings.isEmpty() ? "" : words(findings.get(0)));
  }

  private static String words(Finding finding) {
    return finding.line() > 0 ? finding.cause() : finding.message();
  }

  private static void addMarks(Finding finding, List<Trace> marks) {
    Point place = finding.place();
    Point reached = finding.reached();
    int colour = finding.error() ? ERROR_COLOUR : WARNING_COLOUR;
    if (place != null) {
      marks.add(new Trace(finding.area(), colour, List.of(place)));
      if (reached != null) {
        marks.add(new Trace(finding.area(), REACH_COLOUR, List.of(reached)));
        marks.add(new Trace(finding.area(), colour, List.of(reached, place)));
      }
    }
  }

  private void goTo(Finding finding) {
    Document document = host.document();
    Point place = finding.place();
    if (finding.line() > 0) {
      int start = new Lines(document.text()).span(finding.line()).from();
      Manuscript manuscript = document.manuscript();
      List<Statement> path = manuscript == null ? List.of() : manuscript.around(start);
      Statement there = path.isEmpty() ? null : path.get(path.size() - 1);
      document.select(
          List.of(
              there != null && there.start() == start ? Span.of(there) : new Span(start, start)));
    }
    if (place != null) {
      host.withView(view -> view.reveal(new Place(finding.area(), place, 0)));
    } else if (finding.line() > 0) {
      host.showText();
    }
  }
}
