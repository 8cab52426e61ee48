package flatshade.web.editor.work;

import flatshade.check.WorldCheck;
import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.web.dom.PlainObject;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.page.ContentFetcher;
import flatshade.web.editor.page.Program;

/** A worker's side: does each job that the page sends, and posts what came of it. */
public final class Jobs {
  static final String CHECK = "check";
  static final String TRIAL = "trial";

  private final Program program;
  private final ContentFetcher content;

  public Jobs(Program program) {
    this.program = program;
    content = new ContentFetcher(program, this::fail);
  }

  public void start() {
    program.on("fault", none -> fail("Flatshade hit a fault of its own."));
    program.<PlainObject>on("job", job -> content.run(() -> run(job)));
  }

  private void run(PlainObject job) {
    try {
      if (job.text("kind").equals(CHECK)) {
        program.post(
            JobResults.ofFindings(WorldCheck.of(Document.FILE, job.text("text")).all())
                .put("done", true));
      } else {
        playGames(job);
      }
    } catch (BadInput refusal) {
      fail(String.valueOf(refusal.getMessage()));
    }
  }

  private void playGames(PlainObject job) {
    Setup setup = Setup.EMPTY.with("teams", job.text("teams")).with("mode", job.text("mode"));
    BotTrial trial = new BotTrial(WorldText.parse(Document.FILE, job.text("text")), setup);
    for (int game = 1; game <= job.whole("games"); game++) {
      program.post(JobResults.ofGame(trial.play(game)).put("done", game == job.whole("games")));
    }
  }

  private void fail(String problem) {
    program.post(PlainObject.empty().put("problem", problem).put("done", true));
  }
}
