package flatshade.engine.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.math.Rng;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayTest {
  /** The smallest game: its state is the commands that it has been given. */
  private static final class Tally implements Game {
    private final String rules;
    private final List<List<Command>> played = new ArrayList<>();

    Tally(String rules) {
      this.rules = rules;
    }

    @Override
    public String rules() {
      return rules;
    }

    @Override
    public int ticksPerSecond() {
      return 60;
    }

    @Override
    public int ticks() {
      return played.size();
    }

    @Override
    public void tick(List<Command> commands) {
      played.add(commands);
    }

    @Override
    public boolean ended() {
      return false;
    }

    @Override
    public void addTo(StateHash hash) {
      hash.add(played.toString());
    }
  }

  private final Tally live = new Tally("tally/1");
  private final Replay recording =
      new Replay(live.rules(), Setup.EMPTY.with("seed", 7).with("world", "a b%0A\nc"));

  ReplayTest() {
    Rng rng = new Rng(1);
    for (int tick = 0; tick < 40; tick++) {
      Command command = Command.move(-127, tick / 10).pressing(tick % 9 == 0 ? rng.nextInt() : 0);
      List<Command> commands = tick < 5 ? List.of() : List.of(command, Command.IDLE);
      live.tick(commands);
      recording.add(commands);
    }
  }

  @Test
  void playingTheTextReachesTheLiveGamesState() {
    Tally again = new Tally("tally/1");
    Replay.parse(recording.toText()).playInto(again);
    assertThat(again.played).isEqualTo(live.played);
    assertThat(again.hash()).isEqualTo(live.hash()).isNotEqualTo(new Tally("tally/1").hash());
  }

  @Test
  void settingsComeBackAsTheyWere() {
    Replay read = Replay.parse("\uFEFF" + recording.toText().replace("\n", "\r\n"));
    assertThat(read.setup().text("world", "")).isEqualTo("a b%0A\nc");
  }

  @Test
  void otherRulesRefuseIt() {
    assertThatThrownBy(() -> recording.playInto(new Tally("tally/2")))
        .hasMessageContaining("recorded with the rules tally/1, and these are tally/2");
  }

  @Test
  void aRunOfThousandsOfSeatsIsRefused() {
    String text = recording.toText().replace("run 5", "run 5" + " 0".repeat(6000));
    assertThatThrownBy(() -> Replay.parse(text)).hasMessageContaining("line is too long");
  }

  @Test
  void aReplayThatIsCutShortSaysSo() {
    String text = recording.toText();
    assertThatThrownBy(() -> Replay.parse(text.substring(0, text.lastIndexOf("end"))))
        .hasMessageContaining("cut short");
  }
}
