package flatshade.freescape.formats;

import flatshade.engine.world.World;
import java.util.function.Supplier;

/**
 * One of the worlds in a file, not yet read.
 *
 * @param title the game's; for world text in an archive, the member's name
 * @param member its name in an archive, or empty
 */
public record Found(String title, String member, Supplier<World> reader) {
  /**
   * Reads it.
   *
   * @throws flatshade.engine.BadInput if it cannot be played
   */
  public World world() {
    return reader.get();
  }
}
