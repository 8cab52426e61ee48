package flatshade.stackmates.missions;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Position;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Judges whether a puzzle can no longer be won: it has too few crates left, or something is out of
 * reach and nothing that could still be built would help. Whatever it cannot weigh counts as hope.
 */
final class DeadEnd {
  /** With more crates than this about, it is no dead end yet, and not worth the searches. */
  private static final int PLENTY = 16;

  private static final int SMALLEST_STACK = 2;

  /** Routes end at the middles of cells. */
  private static final double SLACK = 0.75;

  private final Match match;
  private final Team player;
  private final Needs needs;
  private final Ways ways;

  DeadEnd(Match match, Needs needs, Ways ways) {
    this.match = match;
    this.needs = needs;
    this.ways = ways;
    player = match.teams.get(0);
  }

  /** Ask only once the mission has nothing more to bring. */
  boolean isReached() {
    if (!canBeWeighed()) {
      return false;
    }
    int forCrew = needs.cratesForCrew(player.size());
    int forStacks = Math.max(0, needs.stacks - match.stacks.size()) * SMALLEST_STACK;
    int needed = needs.hauled + forStacks + Math.max(needs.built, forCrew);
    if (match.crates.size() < needed) {
      return true;
    }
    List<Crate> atHand = new ArrayList<>(match.crates);
    atHand.removeIf(crate -> crate.state == Load.State.LOOSE && !canBeFetched(crate));
    if (couldBuildAWay(atHand, forCrew)) {
      return false;
    }
    return atHand.size() < needed
        || !targetsCanBeKicked()
        || (forCrew == 0 && !platesCanBeManned());
  }

  /** Whether there are only the player's unarmed units, and crates that have come down. */
  private boolean canBeWeighed() {
    boolean plain =
        player.size() >= Math.max(1, match.seats.size())
            && match.crates.size() <= PLENTY
            && match.vehicles.isEmpty()
            && match.pickups.isEmpty()
            && match.fixtures.isEmpty();
    for (Unit unit : match.units) {
      plain &= unit.team == player && !unit.armed() && unit.mix.below().attracts() == 0;
    }
    for (Crate crate : match.crates) {
      plain &= crate.state != Load.State.FALLING && crate.state != Load.State.THROWN;
    }
    return plain;
  }

  private boolean canBeFetched(Crate crate) {
    return anyoneGetsTo(crate, Measures.LIFT_REACH);
  }

  /** Whether a unit or a stack could be made that goes, or shoots, further than those there are. */
  private boolean couldBuildAWay(List<Crate> atHand, int forCrew) {
    // Whoever is built also counts towards the plates.
    int forUnits = Math.min(atHand.size(), match.crates.size() - needs.hauled);
    boolean special = false;
    for (Crate crate : atHand) {
      special |= crate.ingredient != null || crate.isSuper;
    }
    if (forUnits >= (special ? Recipe.TEAMMATE : Recipe.SPECIALIST).crates()) {
      return true;
    }
    int standing = 0;
    for (Stack stack : match.stacks) {
      standing = Math.max(standing, stack.kind.crates());
    }
    int spare = Math.min(atHand.size(), match.crates.size() - needs.hauled - forCrew);
    for (StackKind kind : match.content.stacks) {
      boolean helps = kind.vault() > 0 || (kind.gun() != null && !needs.targets.isEmpty());
      if (helps && kind.crates() <= standing + spare) {
        return true;
      }
    }
    return false;
  }

  private boolean targetsCanBeKicked() {
    for (Actor target : needs.targets) {
      if (!anyoneGetsTo(target, target.radius + Measures.KICK_REACH)) {
        return false;
      }
    }
    return true;
  }

  private boolean anyoneGetsTo(Position thing, double reach) {
    Place place = new Place(thing.x, thing.y, thing.z, 0, 0);
    for (Unit unit : player.units) {
      if (ways.lead(unit, place, reach + SLACK)) {
        return true;
      }
    }
    return false;
  }

  private boolean platesCanBeManned() {
    for (List<Place> plates : needs.plates) {
      List<List<Unit>> able = new ArrayList<>();
      for (Place plate : plates) {
        able.add(thoseWhoCouldMan(plate));
      }
      Map<Unit, List<Unit>> posts = new LinkedHashMap<>();
      for (List<Unit> forOnePlate : able) {
        if (!post(forOnePlate, posts, new ArrayList<>())) {
          return false;
        }
      }
    }
    return true;
  }

  /** One who is shut in may be let out, so each is credited with the ways of all who are alike. */
  private List<Unit> thoseWhoCouldMan(Place plate) {
    List<Unit> able = new ArrayList<>();
    for (Unit unit : player.units) {
      if (!able.contains(unit) && ways.lead(unit, plate, plate.radius())) {
        for (Unit other : player.units) {
          if (other.unitClass.equals(unit.unitClass) && other.mix.equals(unit.mix)) {
            able.add(other);
          }
        }
      }
    }
    return able;
  }

  /**
   * Gives a plate one of its able units, moving those who are posted already to make room.
   *
   * @param posts for each unit that is posted, who else could man its plate
   */
  private static boolean post(List<Unit> able, Map<Unit, List<Unit>> posts, List<Unit> asked) {
    for (Unit unit : able) {
      if (!asked.contains(unit)) {
        asked.add(unit);
        List<Unit> reliefs = posts.get(unit);
        if (reliefs == null || post(reliefs, posts, asked)) {
          posts.put(unit, able);
          return true;
        }
      }
    }
    return false;
  }
}
