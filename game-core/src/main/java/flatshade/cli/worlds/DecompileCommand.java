package flatshade.cli.worlds;

import flatshade.cli.io.Output;
import flatshade.cli.io.WorldArgument;
import flatshade.engine.world.text.WorldText;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "decompile", description = "Print a world as text that loads to the same world.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class DecompileCommand implements Callable<Integer> {
  @Mixin private Output output;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String world;

  @Override
  public Integer call() {
    output.text(WorldText.write(WorldArgument.open(world, output::warn)));
    return 0;
  }
}
