package flatshade.cli.io;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.PrintWriter;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command's standard output and its {@code --json} switch. Commands mix it in. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class Output {
  private static final Gson GSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private record Written(String file, int bytes) {}

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  public boolean wantsJson() {
    return json;
  }

  /** Prints a record, list or map as one line of JSON. */
  public void json(Object value) {
    line(GSON.toJson(value));
  }

  /** Prints a whole text as it is, or else as the field {@code text}. */
  public void text(String text) {
    if (json) {
      json(Map.of("text", text));
    } else {
      writer().print(text);
    }
  }

  /** Says that a file has been written. */
  public void wrote(String file, int bytes) {
    if (json) {
      json(new Written(file, bytes));
    } else {
      line("Wrote " + file + ", " + bytes + " bytes.");
    }
  }

  public void line(String text) {
    writer().println(text);
  }

  /** Goes to standard error, so that it never spoils the output. */
  public void warn(String text) {
    command.commandLine().getErr().println(text);
  }

  public PrintWriter writer() {
    return command.commandLine().getOut();
  }
}
