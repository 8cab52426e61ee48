package flatshade.fuzz;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playback;
import flatshade.freescape.Titles;
import flatshade.stackmates.Stackmates;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A replay is the one way for a command that no device could send to reach a game. */
class ReplayFuzzTest {
  @Test
  void freescape() {
    fuzz(
        "Freescape replays",
        8,
        Setup.EMPTY.with("seed", 7).with("area", "yard"),
        setup -> FreescapeGame.start(setup, Samples.SAMPLER));
  }

  @Test
  void stackmates() {
    fuzz(
        "Stackmates replays",
        3,
        Setup.EMPTY.with("teams", "you+you,easy").with("team-size", 3),
        setup -> Stackmates.start(setup, Samples.ARENA));
  }

  @Test
  void namedActions() {
    Fuzz.run(
        "named actions",
        1,
        new LetterDamage(
                "forward*3 left, fire:103,52; use # why\nwait:0.5 until:9 drill", ":,*#/ .-0129\n")
            ::next,
        (text, rng) ->
            Playback.parse(text).stream()
                .filter(action -> action.length() < 12)
                .limit(20)
                .forEach(new Playback(Titles.start(Samples.SAMPLER, 0))::play));
  }

  private static void fuzz(String kind, double percent, Setup setup, Function<Setup, Game> start) {
    Replay recording = new Replay(start.apply(setup).rules(), setup);
    Rng player = new Rng(1);
    for (int run = 0; run < 24; run++) {
      List<Command> commands =
          List.of(RandomPlay.command(player), Command.press(1 << run % 11).choosing(run));
      recording.add(commands);
      recording.add(commands);
    }
    Fuzz.run(
        kind,
        percent,
        new TextDamage(recording.toText(), "run|set|end|rules|set style classic\n|%0A")::next,
        (text, rng) -> {
          Replay replay = Replay.parse(text);
          replay.playInto(start.apply(replay.setup()));
        });
  }
}
