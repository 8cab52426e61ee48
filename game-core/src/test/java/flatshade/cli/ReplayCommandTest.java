package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Stackmates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
  private static final Setup SETUP = Setup.EMPTY.with("seed", 3);

  @TempDir Path folder;

  @Test
  void aStackmatesRecordingReachesTheLiveHash() throws IOException {
    assertReplays(Stackmates.start(SETUP));
  }

  @Test
  void aFreescapeRecordingReachesTheLiveHash() throws IOException {
    assertReplays(FreescapeGame.start(SETUP, Worlds.bundled("borehole")));
  }

  @Test
  void aRecordingFromOtherRulesIsRefused() throws IOException {
    Jar result = replay(new Replay("stackmates/0", SETUP));
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.err()).contains("stackmates/0", "Record it again");
  }

  private void assertReplays(Game live) throws IOException {
    Replay recording = new Replay(live.rules(), SETUP);
    for (int tick = 0; tick < 300; tick++) {
      List<Command> commands = List.of(Command.move(tick / 10, Command.FULL));
      live.tick(commands);
      recording.add(commands);
    }
    JsonObject result = replay(recording).json().getAsJsonObject();
    assertThat(result.get("ticks").getAsInt()).isEqualTo(300);
    assertThat(result.get("hash").getAsString()).isEqualTo(live.hash());
  }

  private Jar replay(Replay recording) throws IOException {
    return Jar.run(
        "replay", "--json", Files.writeString(folder.resolve("run"), recording.toText()));
  }
}
