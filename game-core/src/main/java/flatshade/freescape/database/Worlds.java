package flatshade.freescape.database;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.Titles;
import flatshade.freescape.formats.Found;
import flatshade.freescape.formats.GameFiles;
import flatshade.freescape.formats.media.Media;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens a world from whatever the user has. */
public final class Worlds {
  /** The names of the Freescape worlds that come with Flatshade. */
  public static final List<String> BUNDLED = List.of("borehole");

  private static final int SNIFFED_BYTES = 8192;
  private static final int ZERO_RUN = 16;

  private Worlds() {}

  /**
   * Reads world text, or finds a game in any supported container, going by content alone.
   *
   * @param name what to call the file in messages about world text
   * @throws BadInput with what the file seems to be, if it holds no world
   */
  public static World open(byte[] file, String name) {
    return find(file, name).get(0).world();
  }

  /** As {@link #open}, for a file that may hold several worlds, of which that gives the first. */
  public static List<Found> find(byte[] file, String name) {
    Media.checkSize(file.length);
    return !hasRunOfZeros(file) && WorldText.isWorldText(file)
        ? List.of(new Found(name, "", () -> WorldText.parse(name, file)))
        : GameFiles.find(file, name, Titles::edition);
  }

  /** No encoding of text has one, and most game files do early on, which saves decoding them. */
  private static boolean hasRunOfZeros(byte[] file) {
    int run = 0;
    for (int i = 0; i < Math.min(file.length, SNIFFED_BYTES) && run < ZERO_RUN; i++) {
      run = file[i] == 0 ? run + 1 : 0;
    }
    return run == ZERO_RUN;
  }

  /**
   * The bundled Freescape world with this name in any letter case, or null if there is none. {@code
   * flatshade.BundledWorlds} knows the arenas too, and explains a wrong name.
   */
  public static @Nullable World bundled(String name) {
    for (String known : BUNDLED) {
      if (Names.same(known, name)) {
        return WorldText.parse(
            known + ".world", Bundled.text("/flatshade/freescape/" + known + ".world"));
      }
    }
    return null;
  }
}
