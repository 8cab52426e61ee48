package flatshade.web.editor.page;

import flatshade.engine.resources.Bundled;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.web.dom.Lists;
import flatshade.web.dom.Upload;
import java.util.function.Consumer;

/** Fetches each bundled file when something first reads it, and then runs that again. */
public final class ContentFetcher {
  private static final String ROOT = "/flatshade/";

  private final Program program;
  private final Consumer<String> failed;
  private int waiting;

  public ContentFetcher(Program program, Consumer<String> failed) {
    this.program = program;
    this.failed = failed;
    Lists.of(program.getContent()).forEach(ContentFetcher::supply);
  }

  public void run(Runnable action) {
    try {
      action.run();
    } catch (Bundled.Missing missing) {
      waiting++;
      program.fetchContent(missing.path().substring(ROOT.length()), file -> arrived(file, action));
    }
  }

  public boolean isIdle() {
    return waiting == 0;
  }

  private void arrived(Upload file, Runnable action) {
    waiting--;
    if (file.getProblem().isEmpty()) {
      supply(file);
      run(action);
    } else {
      failed.accept(file.getProblem());
    }
  }

  private static void supply(Upload file) {
    Bundled.supply(ROOT + file.getName(), TextDecoder.decode(file.getBytes().copyToJavaArray()));
  }
}
