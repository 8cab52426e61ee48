package flatshade.web.editor.page;

/** What one of the side's tabs shows. */
public interface Panel {
  /** Called on each frame while it is on show, to catch up with the document. */
  void refresh();
}
