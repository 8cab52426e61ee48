package flatshade.stackmates.ai;

import static flatshade.stackmates.pad.Recipe.HEAVY;
import static flatshade.stackmates.pad.Recipe.LIGHT;
import static flatshade.stackmates.pad.Recipe.SPECIALIST;
import static flatshade.stackmates.pad.Recipe.TEAMMATE;
import static flatshade.stackmates.pad.Recipe.THROWN;
import static flatshade.stackmates.pad.Recipe.VEHICLE;

import flatshade.stackmates.pad.Recipe;
import java.util.List;

/**
 * A build order. The first want that is not met is built next, so losses are made good in order.
 *
 * @param readyAfter how many wants are met before the team attacks
 */
record Plan(int readyAfter, List<Want> wants) {
  /**
   * One line of a build order: build this recipe until a team of four has so many of what it gives.
   * A better weapon counts as a lesser one, and larger teams want more in proportion.
   */
  record Want(Recipe recipe, int count) {}

  static final Plan TOKEN = of(1, want(LIGHT, 1), want(TEAMMATE, 3), want(LIGHT, 2));
  static final Plan FIRST_GAME =
      of(3, want(LIGHT, 1), want(TEAMMATE, 3), want(LIGHT, 3), want(TEAMMATE, 4), want(THROWN, 4));

  /** A person's team-mates see to the basics, and leave the big choices to the person. */
  static final Plan BASICS = of(1, want(LIGHT, 1), want(TEAMMATE, 3), want(LIGHT, 4));

  static final Plan STEADY =
      of(
          4,
          want(LIGHT, 1),
          want(TEAMMATE, 4),
          want(LIGHT, 2),
          want(THROWN, 3),
          want(HEAVY, 1),
          want(SPECIALIST, 1),
          want(HEAVY, 3),
          want(VEHICLE, 1),
          want(SPECIALIST, 4));
  static final Plan FIREPOWER =
      of(
          4,
          want(TEAMMATE, 4),
          want(LIGHT, 2),
          want(THROWN, 2),
          want(HEAVY, 2),
          want(LIGHT, 4),
          want(SPECIALIST, 1),
          want(VEHICLE, 1),
          want(HEAVY, 4),
          want(SPECIALIST, 4));
  static final Plan ARMOUR =
      of(
          4,
          want(TEAMMATE, 4),
          want(LIGHT, 2),
          want(HEAVY, 1),
          want(VEHICLE, 1),
          want(THROWN, 4),
          want(SPECIALIST, 2),
          want(HEAVY, 4),
          want(VEHICLE, 2));
  static final Plan ELITE =
      of(
          5,
          want(TEAMMATE, 3),
          want(LIGHT, 2),
          want(SPECIALIST, 1),
          want(TEAMMATE, 4),
          want(HEAVY, 2),
          want(THROWN, 4),
          want(SPECIALIST, 3),
          want(VEHICLE, 1),
          want(HEAVY, 4));

  /** One recipe and no other, to measure whether the choice matters. */
  static Plan only(Recipe recipe) {
    return of(1, want(recipe, recipe == VEHICLE ? 1 : 2), want(recipe, 4));
  }

  /** Whether it has more than one recipe, and so can make do with another in a pinch. */
  boolean isMixed() {
    return wants.get(0).recipe() != wants.get(1).recipe();
  }

  private static Plan of(int readyAfter, Want... wants) {
    return new Plan(readyAfter, List.of(wants));
  }

  private static Want want(Recipe recipe, int count) {
    return new Want(recipe, count);
  }
}
