package flatshade.api;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.Jar;
import flatshade.engine.play.Command;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Playing a match again, and learning why it ended. */
class RecordingTest {
  private static final String HOPELESS =
      """
      flatshade 1; rules stackmates; arena harbour
      goal survive 99 "Last"
      area harbour { marker spot square at 8 0 8 }
      """;

  @TempDir Path folder;

  @Test
  void aRecordingPlaysToTheSameStateInJavaAndInTheJar() throws IOException {
    Stackmates game = Stackmates.start(Setup.EMPTY.with("teams", "you,hard").with("seed", 5));
    Replay recording = game.record();
    for (int tick = 0; tick < 300; tick++) {
      game.tick(List.of(Command.move(tick % 127, 60).pressing(tick % 50 == 0 ? Controls.JUMP : 0)));
    }

    Replay replay = Replay.parse(recording.toText());
    Stackmates again = Stackmates.start(replay.setup());
    replay.playInto(again);
    assertThat(again.snapshot()).isEqualTo(game.snapshot());

    Path file = Files.writeString(folder.resolve("mine.replay"), recording.toText());
    assertThat(Jar.run("replay", file, "--json").out()).contains(game.hash());
  }

  @Test
  void aLostMissionSaysWhyInJavaAndInTheJar() throws IOException {
    Setup setup = Setup.EMPTY.with("teams", "idle").with("seconds", 10);
    Stackmates game = Stackmates.start(setup, WorldText.parse("hopeless", HOPELESS));
    assertThat(game.verdict()).isEmpty();
    assertThat(game.playOut()).noneMatch(team -> team.index() == 0);
    assertThat(game.verdict()).containsIgnoringCase("time");
    assertThat(game.events()).anyMatch(Event.Ended.class::isInstance);

    Path file = Files.writeString(folder.resolve("hopeless.world"), HOPELESS);
    assertThat(Jar.run("match", "--mission", file, "--teams=idle", "--seconds=10").out())
        .contains("Lost", game.verdict());
    assertThat(Jar.run("match", "--mission", file, "--teams=idle", "--seconds=10", "--json").out())
        .contains("\"verdicts\"", game.verdict());
  }
}
