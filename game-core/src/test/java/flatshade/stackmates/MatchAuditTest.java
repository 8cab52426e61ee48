package flatshade.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.state.StateAudit;
import flatshade.stackmates.Sampler.Sample;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every field that a match can reach is in a {@code sync}, or is marked as not being state. */
class MatchAuditTest {
  private static final int TICKS = 900;

  @Test
  void everyFieldIsListedOrMarked() {
    Rng rng = new Rng(13);
    StateAudit audit = new StateAudit();
    examine(audit, Sampler.brawl(rng), 20, rng);
    examine(audit, Sampler.scripted(rng), 20, rng);
    List<Sample> samples = new ArrayList<>(Sampler.matches(rng));
    samples.addAll(Sampler.missions(rng));
    samples.forEach(sample -> examine(audit, sample, 150, rng));

    assertThat(audit.unlisted()).as("fields in no sync, and not @Cache or @Fixed").isEmpty();
    assertThat(audit.missedIn("flatshade.stackmates"))
        .as("classes with a sync that none of these games had")
        .isEmpty();
  }

  private static void examine(StateAudit audit, Sample sample, int every, Rng rng) {
    Stackmates game = sample.start();
    for (List<Command> commands : Sampler.commands(rng, TICKS)) {
      game.tick(commands);
      if (game.ticks() % every == 1 && !game.ended()) {
        audit.examine(game);
      }
    }
  }
}
