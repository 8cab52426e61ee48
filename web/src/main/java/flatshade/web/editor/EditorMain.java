package flatshade.web.editor;

import flatshade.web.editor.page.Page;
import flatshade.web.editor.page.Program;
import flatshade.web.editor.work.Jobs;
import org.teavm.jso.JSExport;

/** The entry point of the editor's download, in the page and in its workers. */
public final class EditorMain {
  private EditorMain() {}

  @JSExport
  public static void start(Program program) {
    if (program.isInWorker()) {
      new Jobs(program).start();
    } else {
      new Desk((Page) program).start();
    }
  }
}
