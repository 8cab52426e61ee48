package flatshade.cli.worlds;

import flatshade.cli.io.Output;
import flatshade.cli.io.WorldArgument;
import flatshade.cli.io.WorldSource;
import flatshade.engine.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "source",
    description = "Print the text of a link, a bundled world or a template, with its comments.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class SourceCommand implements Callable<Integer> {
  @Mixin private Output output;

  @Parameters(
      index = "0",
      paramLabel = "WORLD",
      description = "A link, a bundled name, or a template such as templates/arena.")
  private String world;

  @Override
  public Integer call() {
    WorldSource source = WorldSource.find(world);
    if (source == null) {
      throw new BadInput(
          WorldArgument.choose(world, output::warn).name()
              + " is a game file, and has no text. Use decompile.");
    }
    output.text(source.text());
    return 0;
  }
}
