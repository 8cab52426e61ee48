package flatshade.cli.freescape;

import flatshade.cli.io.Output;
import flatshade.cli.io.WorldArgument;
import flatshade.engine.BadInput;
import flatshade.freescape.Playback;
import flatshade.freescape.core.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "play",
    description = "Play a Freescape world by the classic rules; print a JSON line an action.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class PlayCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private Output output;
  @Mixin private Start start;

  @Option(names = "--seed", paramLabel = "N", description = "The gas rotation (default 0).")
  private int seed;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String world;

  @Parameters(
      index = "1..*",
      paramLabel = "ACTION",
      description = {
        "forward back left right u-turn up down roll+ roll- rise lower step+ step- angle+ angle-",
        "drill collect crawl walk run fire fire:COLUMN,ROW use use:COLUMN,ROW",
        "wait:SECONDS until:CLOCK",
        "forward*5 repeats one. @FILE reads them from a file, where # starts a comment."
      })
  private List<String> words = new ArrayList<>();

  @Override
  public Integer call() {
    List<String> actions = actions();
    Simulation simulation = start.begin(WorldArgument.open(world, output::warn), seed);
    Playback playback = new Playback(simulation);
    output.json(PlayReport.after("start", simulation, null));
    for (int i = 0; i < actions.size() && simulation.ending() == null; i++) {
      playback.play(actions.get(i));
      output.json(PlayReport.after(actions.get(i), simulation, playback.touched()));
    }
    return 0;
  }

  private List<String> actions() {
    try {
      return Playback.parse(String.join("\n", words));
    } catch (BadInput wrong) {
      throw new ParameterException(command.commandLine(), wrong.getMessage(), wrong);
    }
  }
}
