package flatshade.freescape.rules;

import flatshade.engine.BadInput;
import flatshade.engine.script.MissingObject;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One row for each game: its rules class, and the facts about it that shared code needs.
 *
 * @param name as in a world's {@code rules}
 * @param experimental whether it was written without a real file to try
 * @param onFoot the player cannot roll or look past the vertical, feels the ground at height 0, and
 *     falls as soon as a floor goes
 * @param verbs which of the optional {@link Action}s it has, as bits
 * @param steps the step sizes on offer, in world units before the area's scale
 * @param turns the turn sizes on offer, in degrees
 * @param rules makes the game's rules for an expedition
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
    Settings defaults,
    Function<Expedition, Rules> rules) {

  /**
   * The original's viewport in pixels, and the factors that squeeze its field of view to 90
   * degrees. The tangent of half its width is {@code depth / across}, and of half its height {@code
   * depth / 64}.
   */
  public record Lens(int width, int height, int across, int depth) {}

  private static final Lens NARROW = new Lens(208, 104, 32, 21);
  private static final Lens WIDE = new Lens(192, 112, 40, 32);
  private static final List<Integer> FINE_STEPS = List.of(1, 2, 5, 10, 25, 50, 100, 250);
  private static final List<Integer> FINE_TURNS = List.of(5, 10, 15, 30, 45, 90);

  public static final List<Title> ALL =
      List.of(
          new Title(
              "driller",
              false,
              MissingObject.PASSES_TESTS,
              false,
              Action.DRILL.bit() | Action.COLLECT.bit(),
              FINE_STEPS,
              FINE_TURNS,
              NARROW,
              new Settings(14_400, 2, 4, 2, 2, 7, 2),
              Driller::new),
          new Title(
              "castle-master",
              false,
              MissingObject.FAILS_TESTS,
              true,
              Action.USE.bit(),
              List.of(60, 240),
              List.of(10),
              WIDE,
              new Settings(0, 2, 2, 1, 2, 0, 0),
              CastleMaster::new),
          new Title(
              "dark-side",
              true,
              MissingObject.PASSES_TESTS,
              false,
              Action.USE.bit(),
              FINE_STEPS,
              FINE_TURNS,
              NARROW,
              new Settings(0, 2, 2, 2, 2, 7, 2),
              DarkSide::new),
          new Title(
              "total-eclipse",
              true,
              MissingObject.PASSES_TESTS,
              true,
              0,
              List.of(30, 60, 240),
              List.of(5, 10, 15),
              NARROW,
              new Settings(0, 2, 2, 1, 2, 1, 2),
              TotalEclipse::new));

  public static Title of(World world) {
    List<String> names = new ArrayList<>();
    for (Title title : ALL) {
      if (title.name.equals(world.rules())) {
        return title;
      }
      names.add(title.name);
    }
    throw new BadInput(
        "This world is for the rules \""
            + world.rules()
            + "\". Freescape's are: "
            + String.join(", ", names)
            + ".");
  }

  /** Whether this game has a use for {@link Action#DRILL}, {@code COLLECT} or {@code USE}. */
  public boolean has(Action verb) {
    return (verbs & verb.bit()) != 0;
  }
}
