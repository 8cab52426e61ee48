package flatshade.web.editor;

import flatshade.engine.world.edit.Manuscript;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Heading;
import flatshade.web.editor.page.Bench;
import flatshade.web.editor.page.Binding;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.Icon;
import org.teavm.jso.dom.html.HTMLDocument;

/** The top of the page: the title, whether it is saved, and the commands. */
final class Bar {
  private final Document document;
  private final Binding title;
  private final El saved;
  private final El undo;
  private final El redo;
  private int shownRevision;

  Bar(Bench bench, Commands commands) {
    document = bench.document();
    El bar = Dom.part("bar");
    El field =
        bar.add("input", "title")
            .attr("aria-label", "Title")
            .attr("placeholder", "Untitled")
            .attr("maxlength", "200");
    title = new Binding(bench, field, Heading::setTitle);
    saved = bar.add("span", "saved");
    undo = Icon.UNDO.button(bar, "Undo", () -> commands.travel(-1));
    redo = Icon.REDO.button(bar, "Redo", () -> commands.travel(1));
    Icon.OPEN.labelled(bar, "", "Open", commands::open);
    Icon.SHARE.labelled(bar, "", "Share", commands::share);
    Icon.PLAY
        .labelled(bar, "primary", "Play", () -> commands.play(false))
        .attr("title", "Play from the start. P plays from the pointer.");
  }

  void frame(String status) {
    saved.text(status);
    if (shownRevision == document.revision()) {
      return;
    }
    shownRevision = document.revision();
    Dom.enable(undo, document.canUndo());
    Dom.enable(redo, document.canRedo());
    Manuscript manuscript = document.manuscript();
    if (manuscript != null) {
      String name = Heading.title(manuscript);
      title.show(name);
      HTMLDocument.current()
          .setTitle(name.isEmpty() ? "Flatshade editor" : name + " · Flatshade editor");
    }
  }
}
