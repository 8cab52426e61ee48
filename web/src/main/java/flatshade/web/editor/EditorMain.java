package flatshade.web.editor;

import org.teavm.jso.JSExport;

/** The entry point of the editor's download. */
public final class EditorMain {
  private EditorMain() {}

  @JSExport
  public static void start(Page page) {
    new Desk(page).start();
  }
}
