package flatshade.stackmates.missions;

import flatshade.engine.world.Row;
import flatshade.stackmates.match.Actor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actors that a mission has given names to. Several can share one. */
final class Cast {
  /** The player's base. */
  static final String HOME = "home";

  /** The rivals' bases. */
  static final String RIVAL_BASES = "rival-base";

  private final List<String> names = new ArrayList<>(List.of(HOME, RIVAL_BASES));
  private final List<List<Actor>> groups = new ArrayList<>();

  Cast() {
    groups.add(new ArrayList<>());
    groups.add(new ArrayList<>());
  }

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
      throw usedBy.fault("nothing is named \"" + name + "\". Try: " + String.join(", ", names));
    }
    return groups.get(names.indexOf(name));
  }

  void add(String name, Actor actor) {
    if (!name.isEmpty()) {
      groups.get(names.indexOf(name)).add(actor);
    }
  }

  static int standing(List<Actor> group) {
    int count = 0;
    for (int i = 0; i < group.size(); i++) {
      count += group.get(i).alive() ? 1 : 0;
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
}
