package flatshade.web.editor;

import flatshade.engine.world.edit.Manuscript;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Heading;
import flatshade.web.editor.page.Binding;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.Icon;
import flatshade.web.editor.page.PanelHost;
import org.teavm.jso.dom.html.HTMLDocument;

/** The top of the page: the title, whether it is saved, and the commands. */
final class Bar {
  private final Document document;
  private final Binding title;
  private final El saved;
  private final El undo;
  private final El redo;
  private int shownRevision;

  Bar(PanelHost host, Commands commands) {
    document = host.document();
    El bar = Dom.part("bar");
    El field =
        bar.add("input", "title")
            .attr("aria-label", "Title")
            .attr("placeholder", "Untitled")
            .attr("maxlength", "200");
    title = new Binding(host, field, Heading::setTitle);
    saved = bar.add("span", "saved");
    undo = Icon.UNDO.button(bar, "Undo", () -> commands.travel(-1));
    redo = Icon.REDO.button(bar, "Redo", () -> commands.travel(1));
    Icon.OPEN.labelled(bar, "", "Open", commands::open);
    Icon.SHARE.labelled(bar, "", "Share", commands::share);
    El here =
        Dom.part("scene")
            .button("quiet", "Play from here ", () -> commands.play(true))
            .attr("id", "here");
    here.attr("title", "From the middle of the view, or with P from the pointer")
        .add("kbd", "")
        .text("P");
    Icon.PLAY
        .labelled(bar, "primary", "Play", () -> commands.play(false))
        .attr("title", "Play from the start (Shift+P)");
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
