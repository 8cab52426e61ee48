package flatshade.cli;

import flatshade.cli.freescape.PlayCommand;
import flatshade.cli.freescape.ViewCommand;
import flatshade.cli.io.ArgumentFiles;
import flatshade.cli.io.StandardOutput;
import flatshade.cli.serve.ServeCommand;
import flatshade.cli.stackmates.MatchCommand;
import flatshade.cli.stackmates.PadCommand;
import flatshade.cli.stackmates.RecipesCommand;
import flatshade.cli.worlds.CheckCommand;
import flatshade.cli.worlds.DecompileCommand;
import flatshade.cli.worlds.ExportCommand;
import flatshade.cli.worlds.HtmlCommand;
import flatshade.cli.worlds.InspectCommand;
import flatshade.cli.worlds.LinkCommand;
import flatshade.cli.worlds.SourceCommand;
import flatshade.engine.BadInput;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The jar's entry point. */
@Command(
    name = "flatshade",
    description = "Flatshade without a browser: check worlds, play matches, serve the site.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    subcommands = {
      ServeCommand.class,
      ListCommand.class,
      RecipesCommand.class,
      PadCommand.class,
      MatchCommand.class,
      ReplayCommand.class,
      InspectCommand.class,
      ViewCommand.class,
      PlayCommand.class,
      CheckCommand.class,
      DecompileCommand.class,
      SourceCommand.class,
      ExportCommand.class,
      LinkCommand.class,
      HtmlCommand.class
    })
public final class Main {
  /** The exit code for a bad input or a failed check. */
  private static final int FAILED = 1;

  private static final int WRONG_CALL = 2;

  private Main() {}

  public static void main(String[] arguments) {
    // The jar writes English, so its digits and decimal points must not follow the user's locale.
    Locale.setDefault(Locale.ROOT);
    StandardOutput out = new StandardOutput();
    PrintWriter err = utf8(System.err);
    int exit = run(arguments, utf8(out), err);
    out.failure().ifPresent(cause -> err.println("Cannot write the output: " + cause + "."));
    System.exit(out.failure().isPresent() ? FAILED : exit);
  }

  static int run(String[] arguments, PrintWriter out, PrintWriter err) {
    CommandLine commandLine =
        new CommandLine(new Main())
            .setExpandAtFiles(false)
            .setOut(out)
            .setErr(err)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler((wrong, unused) -> reportWrongCall(wrong, err))
            .setExecutionExceptionHandler((fault, command, parsed) -> reportFault(fault, err));
    try {
      if (arguments.length == 0) {
        commandLine.usage(out);
        return WRONG_CALL;
      }
      return commandLine.execute(ArgumentFiles.expand(arguments));
    } catch (BadInput unreadable) {
      err.println(unreadable.getMessage());
      return FAILED;
    } catch (OutOfMemoryError | StackOverflowError exhausted) {
      err.println("This input is too large for the memory that Java was given.");
      return FAILED;
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int reportWrongCall(ParameterException wrong, PrintWriter err) {
    err.println(String.valueOf(wrong.getMessage()).lines().findFirst().orElse(""));
    err.println("See: " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return WRONG_CALL;
  }

  private static int reportFault(Exception fault, PrintWriter err) {
    err.println(fault instanceof BadInput ? fault.getMessage() : "Unexpected fault: " + fault);
    return FAILED;
  }

  private static PrintWriter utf8(OutputStream stream) {
    return new PrintWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), true);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Flatshade " + (version == null ? "(not packaged)" : version)};
    }
  }
}
