package flatshade.freescape.core;

import flatshade.engine.script.MissingObject;
import flatshade.engine.world.World;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One game: its rules class, and the facts about it that shared code needs.
 *
 * @param name as in a world's {@code rules}
 * @param experimental whether it was written without a real file to try
 * @param onFoot the player cannot roll or look past the vertical, feels the ground at height 0, and
 *     falls as soon as a floor goes
 * @param verbs which of the optional {@link PlayerAction}s it has, as bits
 * @param steps the step sizes on offer, in world units before the area's scale
 * @param turns the turn sizes on offer, in degrees
 * @param equip adds to a world what the game kept in its program
 * @param rules makes the game's rules for a simulation
 */
public record Title(
    String name,
    boolean experimental,
    MissingObject missingObject,
    boolean onFoot,
    int verbs,
    List<Integer> steps,
    List<Integer> turns,
    Lens lens,
    WorldSettings defaults,
    UnaryOperator<World> equip,
    Function<Simulation, Rules> rules) {

  /**
   * The original's viewport in pixels, and the factors that squeeze its field of view to 90
   * degrees. The tangent of half its width is {@code depth / across}, and of half its height {@code
   * depth / 64}.
   */
  public record Lens(int width, int height, int across, int depth) {
    /** That of the games before Castle Master. */
    public static final Lens NARROW = new Lens(208, 104, 32, 21);
  }

  /** The step and turn sizes of the games played in a vehicle. */
  public static final List<Integer> FINE_STEPS = List.of(1, 2, 5, 10, 25, 50, 100, 250);

  public static final List<Integer> FINE_TURNS = List.of(5, 10, 15, 30, 45, 90);

  /** Whether this game has a use for {@link PlayerAction#DRILL}, {@code COLLECT} or {@code USE}. */
  public boolean has(PlayerAction verb) {
    return (verbs & verb.bit()) != 0;
  }
}
