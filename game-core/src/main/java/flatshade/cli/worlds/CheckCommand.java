package flatshade.cli.worlds;

import flatshade.check.WorldCheck;
import flatshade.cli.io.Output;
import flatshade.cli.io.WorldArgument;
import flatshade.cli.io.WorldSource;
import flatshade.engine.check.Findings;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Find the mistakes in a world or an arena.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class CheckCommand implements Callable<Integer> {
  @Mixin private Output output;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String world;

  private record Report(List<String> errors, List<String> warnings) {}

  @Override
  public Integer call() {
    WorldSource source = WorldSource.find(world);
    Findings findings =
        source != null
            ? WorldCheck.of(source.name(), source.text())
            : WorldCheck.of(WorldArgument.choose(world, output::warn));
    Report report = new Report(findings.errors(), findings.warnings());
    if (output.wantsJson()) {
      output.json(report);
    } else {
      report.errors.forEach(error -> output.line("error: " + error));
      report.warnings.forEach(warning -> output.line("warning: " + warning));
      output.line(count(report.errors, "error") + ", " + count(report.warnings, "warning") + ".");
    }
    return report.errors.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private static String count(List<String> findings, String noun) {
    return findings.size() + " " + noun + (findings.size() == 1 ? "" : "s");
  }
}
