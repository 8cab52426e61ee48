package flatshade.web.editor.work;

import flatshade.check.WorldCheck;
import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.page.ContentFetcher;
import flatshade.web.editor.page.Note;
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
    program.<Note>on("job", job -> content.run(() -> run(job)));
  }

  private void run(Note job) {
    try {
      if (job.text("kind").equals(CHECK)) {
        program.post(
            Wire.ofFindings(WorldCheck.of(Document.FILE, job.text("text")).all())
                .with("done", true));
      } else {
        playGames(job);
      }
    } catch (BadInput refusal) {
      fail(String.valueOf(refusal.getMessage()));
    }
  }

  private void playGames(Note job) {
    Setup setup = Setup.EMPTY.with("teams", job.text("teams")).with("mode", job.text("mode"));
    BotTrial trial = new BotTrial(WorldText.parse(Document.FILE, job.text("text")), setup);
    for (int game = 1; game <= job.whole("games"); game++) {
      program.post(Wire.ofGame(trial.play(game)).with("done", game == job.whole("games")));
    }
  }

  private void fail(String problem) {
    program.post(Note.empty().with("problem", problem).with("done", true));
  }
}
