package flatshade.stackmates.present.actors;

import static java.util.Objects.requireNonNull;

import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.state.Unit;
import java.util.HashMap;
import java.util.Map;

/** The physique of each of a match's classes. */
final class Physiques {
  private final Map<String, Physique> byClass = new HashMap<>();

  Physiques(Stage stage) {
    for (UnitClass each : stage.match.content.classes) {
      byClass.put(each.id(), new Physique(each.look(), stage.models));
    }
  }

  Physique of(Unit unit) {
    return requireNonNull(byClass.get(unit.unitClass.id()));
  }
}
