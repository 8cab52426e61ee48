package flatshade.stackmates.missions;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Actor;
import java.util.ArrayList;
import java.util.List;

/** The least that a puzzle's remaining goals ask for. Each goal adds its own. */
final class Needs {
  /** Crates to be given up to a spot. */
  int hauled;

  /** Crates to go into builds. One build may serve two goals, so this is the most of any one. */
  int built;

  /** Stacks to stand at once. */
  int stacks;

  /** What has to be hurt. */
  final List<Actor> targets = new ArrayList<>();

  /** For each goal that has them, the plates that need a unit each at once. */
  final List<List<Place>> plates = new ArrayList<>();

  /** The crates that it takes to make a crew up to one for each plate. */
  int cratesForCrew(int crew) {
    int missing = 0;
    for (List<Place> together : plates) {
      missing = Math.max(missing, together.size() - crew);
    }
    return missing * Recipe.TEAMMATE.crates();
  }
}
