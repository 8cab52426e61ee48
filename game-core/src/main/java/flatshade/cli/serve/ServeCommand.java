package flatshade.cli.serve;

import flatshade.cli.io.UserFiles;
import flatshade.engine.BadInput;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description =
        "Serve the site's folder or zip, and rooms for online play. Only --bind opens it to others.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ServeCommand implements Callable<Integer> {
  /** A browser keeps saves by address, so the same port is tried every time. */
  private static final int USUAL_PORT = 8642;

  private static final int HIGHEST_PORT = 65_535;
  private static final int POLL_MILLIS = 200;

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "SITE", description = "A folder or zip with index.html at its root.")
  private String site;

  @Option(
      names = "--watch",
      paramLabel = "FILE",
      description = "Play a world or arena, and reload it whenever it is saved.")
  private @Nullable String watched;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: " + USUAL_PORT + ", or any free port if that is taken.")
  private @Nullable Integer port;

  @Option(
      names = "--drain-file",
      paramLabel = "FILE",
      description = "Once this file exists, make no new rooms, and stop when the last has closed.")
  private @Nullable String drainFile;

  @Mixin private HostingOptions hosting;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port != null && (port < 0 || port > HIGHEST_PORT)) {
      throw new ParameterException(
          command.commandLine(), "--port must be from 0 to " + HIGHEST_PORT + ".");
    }
    if (watched != null) {
      UserFiles.read(watched);
    }
    Hosting asked = hosting.read();
    Path drain = drainFile == null ? null : UserFiles.path(drainFile);
    if (drain != null && Files.exists(drain)) {
      throw new BadInput(drain + " exists, so the server would stop at once. Delete it first.");
    }
    try (SiteServer server = listen(root(UserFiles.path(site)), asked)) {
      String address = server.address() + (watched == null ? "" : "?watch");
      say("Flatshade is at " + address + " (Ctrl+C stops it)");
      if (!server.site().isEmpty()) {
        say("Links to rooms name " + server.site());
      }
      await(() -> drain != null && Files.exists(drain));
      server.drain();
      say("Draining. Rooms still open: " + server.rooms());
      await(() -> server.rooms() == 0);
    }
    return 0;
  }

  private void say(String line) {
    command.commandLine().getOut().println(line);
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(POLL_MILLIS);
    }
  }

  /**
   * The folder itself, or the inside of a zip, which stays open for as long as the program runs.
   */
  public static Path root(Path site) throws IOException {
    if (!Files.exists(site)) {
      throw new BadInput("There is no folder or zip at " + site + ".");
    }
    Path root = site;
    if (!Files.isDirectory(site)) {
      try {
        root = FileSystems.newFileSystem(site).getPath("/");
      } catch (ProviderNotFoundException | ZipException e) {
        throw new BadInput(site + " is neither a folder nor a readable zip.");
      }
    }
    if (!Files.isRegularFile(root.resolve("index.html"))) {
      throw new BadInput(
          site + " has no index.html at its root. The built site is web/target/site.");
    }
    return root;
  }

  private SiteServer listen(Path root, Hosting asked) throws IOException {
    Path watchedFile = watched == null ? null : UserFiles.path(watched);
    try {
      return new SiteServer(root, watchedFile, asked.withPort(port == null ? USUAL_PORT : port));
    } catch (BindException taken) {
      if (port != null) {
        throw new BadInput("Port " + port + " is in use or not allowed. Try another.");
      }
      return new SiteServer(root, watchedFile, asked.withPort(0));
    }
  }
}
