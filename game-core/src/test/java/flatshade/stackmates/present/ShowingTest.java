package flatshade.stackmates.present;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.scene.Quality;
import flatshade.stackmates.Sampler;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A fight that is watched through a person's eyes goes as one that nobody sees. */
class ShowingTest {
  private static final int TICKS = 600;

  private static boolean playsAsIfUnseen(Consumer<Match> alsoEachFrame) {
    Rng rng = new Rng(13);
    Sampler.Sample brawl = Sampler.brawl(rng);
    Stackmates shown = brawl.start();
    Stackmates unseen = brawl.start();
    MatchView view = new MatchView(shown.match(), 1);
    for (List<Command> commands : Sampler.commands(rng, TICKS)) {
      shown.tick(commands);
      unseen.tick(commands);
      Unit player = shown.match().seats.get(0).unit;
      view.tick();
      view.viewpoint(0).follow(player, shown.match().teams.get(0));
      view.advance(1.0 / Match.TICKS_PER_SECOND, 1);
      view.scene(view.viewpoint(0), 16 / 9f, Quality.HIGH);
      alsoEachFrame.accept(shown.match());
      if (!Arrays.equals(shown.snapshot(), unseen.snapshot())) {
        return false;
      }
    }
    return true;
  }

  @Test
  void showingAMatchChangesNothing() {
    assertThat(playsAsIfUnseen(match -> {})).isTrue();
  }

  @Test
  void theSmallestMeddlingWouldBeNoticed() {
    assertThat(playsAsIfUnseen(match -> match.rng.nextInt())).isFalse();
    assertThat(playsAsIfUnseen(match -> match.lastId++)).isFalse();
    assertThat(playsAsIfUnseen(match -> match.units.get(0).yaw += 1e-9)).isFalse();
  }
}
