package flatshade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.cli.io.Output;
import flatshade.cli.io.UserFiles;
import flatshade.cli.io.WorldArgument;
import flatshade.cli.io.WorldLink;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.stackmates.Stackmates;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Play a recording, and print the hash of its last state.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ReplayCommand implements Callable<Integer> {
  record Result(int ticks, String hash) {}

  @Parameters(paramLabel = "FILE", description = "A recording, such as match --record writes.")
  private String file;

  @Option(
      names = "--world",
      paramLabel = "WORLD",
      description =
          "The world or arena file that it was recorded in, if it neither holds nor names that.")
  private @Nullable String world;

  @Mixin private Output output;

  @Override
  public Integer call() {
    Replay replay = Replay.parse(new String(UserFiles.read(file), UTF_8));
    Game game = start(replay);
    replay.playInto(game);
    if (output.wantsJson()) {
      output.json(new Result(game.ticks(), game.hash()));
    } else {
      output.line(game.ticks() + " ticks, hash " + game.hash());
    }
    return 0;
  }

  private Game start(Replay replay) {
    Setup setup = replay.setup();
    World named = world == null ? null : WorldArgument.open(world, output::warn);
    if (named == null && WorldLink.isLink(setup.text("world", ""))) {
      named = WorldArgument.open(setup.text("world", ""), output::warn);
    }
    if (replay.rules().startsWith("stackmates/")) {
      return named == null ? Stackmates.start(setup) : Stackmates.start(setup, named);
    }
    return FreescapeGame.start(
        setup,
        named != null ? named : WorldArgument.open(setup.text("world", "borehole"), output::warn));
  }
}
