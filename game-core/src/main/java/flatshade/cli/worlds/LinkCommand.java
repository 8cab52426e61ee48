package flatshade.cli.worlds;

import flatshade.cli.io.Output;
import flatshade.cli.io.WorldArgument;
import flatshade.cli.io.WorldLink;
import flatshade.cli.io.WorldSource;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "link", description = "Print a link that holds a whole world, and plays it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class LinkCommand implements Callable<Integer> {
  private static final int SAFE_IN_CHATS = 2_000;
  private static final int SHOWN_BY_BROWSERS = 32_000;

  @Mixin private Output output;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String world;

  @Option(
      names = "--site",
      paramLabel = "URL",
      description = "Where Flatshade is hosted. Without it, the link is relative.")
  private String site = "";

  @Option(names = "--editor", description = "Open a copy in the editor, in place of playing.")
  private boolean editor;

  private record Report(String link, int length) {}

  @Override
  public Integer call() {
    String folder = site.replaceFirst("(/\\w+\\.html)?([?#].*)?$", "");
    String page =
        (folder.isEmpty() || folder.endsWith("/") ? folder : folder + "/")
            + (editor ? "editor.html" : "index.html");
    String link = page + WorldLink.fragment(WorldSource.toShare(world).text());
    if (link.length() > SHOWN_BY_BROWSERS) {
      output.warn(
          "This link has "
              + link.length()
              + " characters, too many to pass on. Send the file, or the page that 'html' writes.");
    } else if (link.length() > SAFE_IN_CHATS) {
      output.warn(
          "This link has "
              + link.length()
              + " characters, and chats may cut one of over "
              + SAFE_IN_CHATS
              + ".");
    }
    if (output.wantsJson()) {
      output.json(new Report(link, link.length()));
    } else {
      output.line(link);
    }
    return 0;
  }
}
