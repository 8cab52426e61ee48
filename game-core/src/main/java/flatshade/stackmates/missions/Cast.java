package flatshade.stackmates.missions;

import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actors that a mission has given names to. Several can share one. */
final class Cast {
  /** The player's base. */
  static final String HOME = "home";

  /** The rivals' bases. */
  static final String RIVAL_BASES = "rival-base";

  @Fixed private final List<String> names = new ArrayList<>();
  private final List<List<Actor>> groups = new ArrayList<>();

  void declare(String name) {
    if (!name.isEmpty() && !names.contains(name)) {
      names.add(name);
      groups.add(new ArrayList<>());
    }
  }

  boolean has(String name) {
    return names.contains(name);
  }

  /** The list that holds a name's actors, which fills as they arrive. */
  List<Actor> group(String name, Row usedBy) {
    if (!has(name)) {
      String hint = names.isEmpty() ? "" : ". Try: " + String.join(", ", names);
      throw usedBy.fault("nothing is named \"" + name + "\"" + hint);
    }
    return groups.get(names.indexOf(name));
  }

  void add(String name, Actor actor) {
    if (!name.isEmpty()) {
      groups.get(names.indexOf(name)).add(actor);
    }
  }

  /** A guest who has got to safety has left the match, but has not fallen. */
  static int fallen(List<Actor> group) {
    int count = 0;
    for (int i = 0; i < group.size(); i++) {
      Actor actor = group.get(i);
      count += actor.alive() || (actor instanceof Unit && actor.health > 0) ? 0 : 1;
    }
    return count;
  }

  static @Nullable Actor firstStanding(List<Actor> group) {
    for (int i = 0; i < group.size(); i++) {
      if (group.get(i).alive()) {
        return group.get(i);
      }
    }
    return null;
  }

  void sync(MatchLedger ledger) {
    for (List<Actor> group : groups) {
      ledger.entities("cast", group);
    }
  }
}
