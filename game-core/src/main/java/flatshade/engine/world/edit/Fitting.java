package flatshade.engine.world.edit;

import flatshade.engine.world.text.syntax.Box;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Something in the palette, which a click or a drag adds to the text.
 *
 * @param id unique in its kit
 * @param key the letter that takes it up, or nothing
 * @param outline the box that it would fill, which is shown under the pointer
 */
public record Fitting(
    String id,
    Shelf shelf,
    String title,
    String hint,
    String key,
    Gesture gesture,
    Function<Aim, Box> outline,
    BiFunction<Aim, Box, Revision> writer) {

  /** The parts of the palette. */
  public enum Shelf {
    SHAPES,
    BEHAVIOURS,
    MARKERS,
    PROPS
  }

  /** How it is put down. A click serves for all. */
  public enum Gesture {
    CLICK,
    /** A drag on any surface gives its size. */
    DRAW,
    /** The same, but always at height 0. */
    DRAW_LEVEL
  }

  /**
   * Writes it.
   *
   * @throws Refusal if it cannot go there
   */
  public Revision use(Aim aim) {
    return writer.apply(aim, outline.apply(aim));
  }
}
