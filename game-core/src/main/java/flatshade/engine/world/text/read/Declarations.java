package flatshade.engine.world.text.read;

import flatshade.engine.world.Area;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everything in a text that has a name and can be used from any area. */
final class Declarations {
  final Colours colours = new Colours(null);
  final Map<String, Statement> pieces = new LinkedHashMap<>();
  final Map<String, Statement> palettes = new LinkedHashMap<>();
  final Map<String, AreaReader> areas = new LinkedHashMap<>();
  final Map<Integer, AreaReader> areasById = new LinkedHashMap<>();
  final NamedNumbers bits = new NamedNumbers("bit");
  final NamedNumbers variables = new NamedNumbers("variable");
  final List<String> messages = new ArrayList<>();
  private final Map<String, Integer> messageNumbers = new LinkedHashMap<>();
  private final Scope world;

  Declarations(Scope world) {
    this.world = world;
  }

  int addMessage(String text) {
    messages.add(text);
    messageNumbers.putIfAbsent(text, messages.size());
    return messages.size();
  }

  int messageNumber(String text) {
    Integer number = messageNumbers.get(text);
    return number != null ? number : addMessage(text);
  }

  int areaId(Words words, Token token) {
    if (token.isNumber()) {
      return words.whole(token, 0, Words.MOST_ID);
    }
    AreaReader area = areas.get(token.name());
    if (area == null) {
      throw words.unknown("area", token, areas.keySet());
    }
    return area.id;
  }

  /** Where an area's objects are named; a scope with none if there is no such area. */
  Scope scopeOf(int areaId) {
    AreaReader area = areasById.get(areaId);
    return area == null ? world : area.scope;
  }

  Scope sharedScope() {
    return scopeOf(Area.SHARED);
  }

  /** The ids that a number or a name stands for. */
  List<Integer> objectIds(Words words, Token token, Scope scope, boolean entrancesOnly) {
    if (token.isNumber()) {
      return List.of(words.whole(token, 0, Words.MOST_ID));
    }
    List<Integer> ids = new ArrayList<>();
    List<Draft> drafts = scope.find(token.name());
    scope.tally.spend(drafts.size(), words.line);
    for (Draft draft : drafts) {
      if (!entrancesOnly || draft.isEntrance()) {
        ids.add(draft.id);
      }
    }
    if (ids.isEmpty()) {
      throw missing(words, token, scope, entrancesOnly);
    }
    return ids;
  }

  private Mistake missing(Words words, Token token, Scope scope, boolean entrancesOnly) {
    List<String> known = new ArrayList<>();
    for (String name : scope.objectNames()) {
      if (!entrancesOnly || scope.find(name).get(0).isEntrance()) {
        known.add(name);
      }
    }
    for (AreaReader area : areas.values()) {
      if (!entrancesOnly && !area.scope.find(token.name()).isEmpty()) {
        String name = token.text();
        return words.mistake(
            "there is no object '"
                + name
                + "' here; did you mean '"
                + name
                + " in "
                + area.key
                + "'?");
      }
    }
    return words.unknown(entrancesOnly ? "entrance" : "object", token, known);
  }

  /** The id of an entrance that is in an area, or else is shared. */
  int entranceId(Words words, Token token, int areaId) {
    boolean shared =
        scopeOf(areaId).find(token.name()).isEmpty() && !sharedScope().find(token.name()).isEmpty();
    return objectIds(words, token, shared ? sharedScope() : scopeOf(areaId), true).get(0);
  }
}
