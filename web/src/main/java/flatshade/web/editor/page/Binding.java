package flatshade.web.editor.page;

import flatshade.engine.world.edit.Change;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Ties a field to the document. It writes as it is typed in or dragged, and all of that, until it
 * is left, is one step of the history.
 */
public final class Binding {
  private final Document document;
  private final El field;
  private int written = -1;
  private boolean joining;

  /**
   * @param write makes the edit that gives the text a value, or none if the value is half typed
   */
  public Binding(PanelHost host, El field, BiConsumer<Edit, String> write) {
    this.document = host.document();
    this.field = field;
    host.page().listen(field.node(), "input", event -> write(write));
    host.page().listen(field.node(), "change", event -> joining = false);
  }

  /** Shows what the text says, unless that is the field's own last word. */
  public void show(String value) {
    if (written != document.revision() || !Dom.hasFocus(field.node())) {
      Dom.setValue(field, value);
    }
  }

  private void write(BiConsumer<Edit, String> write) {
    Manuscript manuscript = document.manuscript();
    if (manuscript != null) {
      Edit edit = new Edit(manuscript);
      write.accept(edit, Dom.value(field));
      List<Change> changes = edit.changes();
      boolean continues = joining && written == document.revision();
      document.type(changes, document.followed(changes), continues);
      joining = continues || !changes.isEmpty();
      written = document.revision();
    }
  }
}
