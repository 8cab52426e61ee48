package flatshade.cli.io;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.world.World;
import flatshade.freescape.LoadReport;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.Found;
import flatshade.stackmates.Library;
import flatshade.stackmates.arena.Arena;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A command's WORLD: a game file, a world text file, a link, or a bundled world, arena or mission.
 */
public final class WorldArgument {
  public static final String DESCRIPTION =
      "A game file, a world text file, a link, or a name such as borehole or harbour.";

  private WorldArgument() {}

  /**
   * A file of that name comes before anything bundled. {@code FILE#2} is a file's second game.
   *
   * @param warnings is told if the file holds other games, or only part of this one
   */
  public static World open(String argument, Consumer<String> warnings) {
    World world = choose(argument, warnings);
    new LoadReport(world).faults().forEach(fault -> warnings.accept(argument + ": " + fault));
    return world;
  }

  /** As {@link #open}, for a command that reports what the file lacks in its own way. */
  public static World choose(String argument, Consumer<String> warnings) {
    boolean isFile = UserFiles.isFile(argument);
    WorldSource source = isFile ? null : WorldSource.find(argument);
    if (source != null) {
      return source.world();
    }
    int mark = argument.lastIndexOf('#');
    boolean chosen = !isFile && mark > 0 && UserFiles.isFile(argument.substring(0, mark));
    String file = chosen ? argument.substring(0, mark) : argument;
    List<Found> found = Worlds.find(UserFiles.read(file), file);
    for (int i = 0; chosen && i < found.size(); i++) {
      String choice = argument.substring(mark + 1);
      if (choice.equals("" + (i + 1)) || Names.same(choice, found.get(i).title())) {
        return found.get(i).world();
      }
    }
    if (chosen) {
      throw new BadInput("There is no " + argument + ". Name one of " + choices(file, found) + ".");
    }
    if (found.size() > 1) {
      warnings.accept(
          "%s holds %d games, and this is the first. To say which, name %s."
              .formatted(file, found.size(), choices(file, found)));
    }
    return found.get(0).world();
  }

  private static String choices(String file, List<Found> found) {
    return IntStream.range(0, found.size())
        .mapToObj(i -> file + "#" + (i + 1) + " (" + found.get(i).title() + ")")
        .collect(Collectors.joining(" or "));
  }

  /** As {@link #open}, with the ground that a mission takes from a bundled arena. */
  public static World openWithGround(String argument, Consumer<String> warnings) {
    World world = open(argument, warnings);
    return world.rules().equals(Arena.RULES) ? Library.ground(world) : world;
  }
}
