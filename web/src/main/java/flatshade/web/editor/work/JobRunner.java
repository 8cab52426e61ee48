package flatshade.web.editor.work;

import flatshade.web.dom.PlainObject;
import flatshade.web.editor.page.Page;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.workers.Worker;

/** The page's side of a worker, which has one job at a time and can be stopped in the middle. */
final class JobRunner {
  private final Page page;
  private final Consumer<PlainObject> heard;
  private @Nullable Worker worker;
  private int generation;
  private boolean busy;

  /**
   * @param heard given each answer; the last is {@code done}, and may have a {@code problem}
   */
  JobRunner(Page page, Consumer<PlainObject> heard) {
    this.page = page;
    this.heard = heard;
  }

  boolean isBusy() {
    return busy;
  }

  /** Takes the place of any job that is under way. */
  void start(PlainObject job) {
    stop();
    if (worker == null) {
      int born = generation;
      worker =
          page.openWorker(
              note -> {
                if (born == generation) {
                  hear(note);
                }
              });
    }
    busy = true;
    worker.postMessage(job);
  }

  void stop() {
    if (busy && worker != null) {
      worker.terminate();
      worker = null;
      generation++;
    }
    busy = false;
  }

  private void hear(@Nullable PlainObject note) {
    PlainObject answer =
        note != null
            ? note
            : PlainObject.empty()
                .put("done", true)
                .put(
                    "problem",
                    "The editor's worker did not start. Check your connection, then reload.");
    if (answer.is("problem")) {
      stop();
    }
    busy = !answer.is("done");
    heard.accept(answer);
  }
}
