package flatshade.freescape.core;

import flatshade.engine.script.MissingObject;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.World;
import flatshade.freescape.core.panel.Notice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game, as the facts that shared code needs. The defaults are those of the first Freescape
 * games, which are played in a vehicle. Lists are asked for in play, so give constants.
 */
@Fixed
public interface Title {
  Lens NARROW_LENS = new Lens(208, 104, 32, 21);
  List<Integer> FINE_STEPS = List.of(1, 2, 5, 10, 25, 50, 100, 250);
  List<Integer> FINE_TURNS = List.of(5, 10, 15, 30, 45, 90);

  /** As in a world's {@code rules}. */
  String name();

  Rules newRules(Simulation simulation);

  /** For a world whose rows do not say. */
  WorldSettings defaults();

  /** Whether it was written without a real file to try. */
  default boolean experimental() {
    return false;
  }

  default MissingObject missingObject() {
    return MissingObject.PASSES_TESTS;
  }

  /**
   * Whether the player cannot roll or look past the vertical, feels the ground at height 0, and
   * falls as soon as a floor goes.
   */
  default boolean onFoot() {
    return false;
  }

  /**
   * Whether it ran on the last of the original engines. That sweeps a step along its line where the
   * others go from cell to cell, and rounds differently in drawing.
   */
  default boolean lateEngine() {
    return false;
  }

  /** Whether the player throws rocks, where others fire a laser. */
  default boolean throwsRocks() {
    return false;
  }

  /** What the use key does, as the last part of its id in the tables of controls. */
  default String useName() {
    return "use";
  }

  /** Where two are pressed at once, the earlier is done. */
  default List<Verb> verbs() {
    return List.of();
  }

  /** The step sizes on offer, in world units before the area's scale. */
  default List<Integer> steps() {
    return FINE_STEPS;
  }

  /** The turn sizes on offer, in degrees. */
  default List<Integer> turns() {
    return FINE_TURNS;
  }

  default Lens lens() {
    return NARROW_LENS;
  }

  /** Itself, or the variety of it that a world's rows ask for. */
  default Title asAskedBy(World world) {
    return this;
  }

  /** Adds to a world what the game kept in its program. */
  default World equip(World world) {
    return world;
  }

  /** The ways in which it can end, besides {@link Ending#COMMON}. */
  default List<Ending> endings() {
    return List.of();
  }

  /** What its rules can say, besides {@link Notice#COMMON} and the endings. */
  default List<Notice> notices() {
    return List.of();
  }

  /** The keywords of the rows that its rules read in a world. */
  default List<String> worldRows() {
    return List.of();
  }

  /** The same, in an area. */
  default List<String> areaRows() {
    return List.of();
  }

  default boolean has(Verb verb) {
    return verbs().contains(verb);
  }

  /** The first verb whose button is among these, if any is. */
  default @Nullable Verb verbAmong(int buttons) {
    List<Verb> verbs = verbs();
    for (int i = 0; i < verbs.size(); i++) {
      if ((buttons & verbs.get(i).bit()) != 0) {
        return verbs.get(i);
      }
    }
    return null;
  }
}
