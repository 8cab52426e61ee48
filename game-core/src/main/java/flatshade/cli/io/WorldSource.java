package flatshade.cli.io;

import flatshade.check.WorldCheck;
import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Library;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text that a command's WORLD stands for, comments and all.
 *
 * @param name what messages call it
 */
public record WorldSource(String name, String text) {
  public static final List<String> TEMPLATES =
      List.of("templates/arena", "templates/mission", "templates/room", "templates/puzzle");

  /** Null for a game file, which has no text, and for a name that is nothing at all. */
  public static @Nullable WorldSource find(String argument) {
    String id = Names.fold(argument);
    if (UserFiles.isFile(argument)) {
      byte[] bytes = UserFiles.read(argument);
      return WorldText.isWorldText(bytes) ? decode(argument, bytes) : null;
    } else if (WorldLink.isLink(argument)) {
      return decode("link", WorldLink.read(argument));
    }
    String folder =
        TEMPLATES.contains(id)
            ? ""
            : Worlds.BUNDLED.contains(id)
                ? "freescape/"
                : Library.ids(Library.arenas()).contains(id)
                    ? "stackmates/arenas/"
                    : Library.ids(Library.missions()).contains(id) ? "stackmates/missions/" : null;
    return folder == null
        ? null
        : new WorldSource(id + ".world", Bundled.text("/flatshade/" + folder + id + ".world"));
  }

  /**
   * The text of a world that can be passed on.
   *
   * @throws BadInput if it does not load, or is a commercial game
   */
  public static WorldSource toShare(String argument) {
    WorldSource source = find(argument);
    World world = source == null ? WorldArgument.choose(argument, warning -> {}) : source.world();
    if (source == null || !WorldCheck.isShareable(world)) {
      throw new BadInput(world.name() + " is a commercial game, so it gets no link and no page.");
    }
    return source;
  }

  private static WorldSource decode(String name, byte[] bytes) {
    return new WorldSource(name, TextDecoder.decode(name, bytes));
  }

  public World world() {
    return WorldText.parse(name, text);
  }
}
