package flatshade.engine.world;

/**
 * How an item is known.
 *
 * @param id what scripts call it; ids belong to one area, and need not be unique
 * @param name what its author calls it, or "" if nothing
 */
public record Label(int id, String name, Origin origin) {
  public static Label of(int id) {
    return new Label(id, "", Origin.NONE);
  }
}
