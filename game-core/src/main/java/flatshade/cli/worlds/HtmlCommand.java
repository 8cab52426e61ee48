package flatshade.cli.worlds;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.cli.io.Output;
import flatshade.cli.io.OutputFile;
import flatshade.cli.io.UserFiles;
import flatshade.cli.io.WorldArgument;
import flatshade.cli.io.WorldSource;
import flatshade.engine.BadInput;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "html",
    description = "Write a world and its game as one HTML file that plays from disk.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class HtmlCommand implements Callable<Integer> {
  /** From the jar's folder: where a download puts the site, and where the build does. */
  private static final List<String> USUAL_SITES =
      List.of("flatshade-web.zip", "site", "../../web/target/site");

  @Mixin private Output output;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String world;

  @Parameters(index = "1", paramLabel = "OUT.html")
  private String file;

  @Option(
      names = "--site",
      paramLabel = "SITE",
      description = "The site's folder or zip, if it is not beside the jar.")
  private @Nullable String site;

  @Override
  public Integer call() throws URISyntaxException {
    WorldSource source = WorldSource.toShare(world);
    byte[] page = pack(site == null ? usualSite() : UserFiles.path(site), source).getBytes(UTF_8);
    OutputFile.PAGE.write(file, page, world);
    output.wrote(file, page.length);
    return 0;
  }

  private static Path usualSite() throws URISyntaxException {
    Path jar =
        Path.of(HtmlCommand.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return USUAL_SITES.stream()
        .map(jar::resolveSibling)
        .filter(Files::exists)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "The game comes from the site. Put flatshade-web.zip beside the jar, or name it with --site."));
  }

  private static String pack(Path site, WorldSource source) {
    try (FileSystem zip = Files.isDirectory(site) ? null : FileSystems.newFileSystem(site)) {
      return PackedPage.of(zip == null ? site : zip.getPath("/"), source);
    } catch (IOException | ProviderNotFoundException unreadable) {
      throw new BadInput(site + " is not Flatshade's site, as a folder or a zip.");
    }
  }
}
