package flatshade.engine.world.text.write;

import flatshade.engine.Names;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to call each of a world's numbers in text. A name is used only where reading it back gives
 * the same number, which a name shared by a group would not.
 */
public final class Glossary {
  private final World world;
  private final Map<String, Area> areasByKey = new LinkedHashMap<>();
  private final Map<Integer, Area> areasById = new LinkedHashMap<>();
  private final Map<Integer, Cast> casts = new LinkedHashMap<>();
  private final Map<String, String> slots = new LinkedHashMap<>();
  private final Map<String, Integer> messages = new LinkedHashMap<>();

  /** One area's objects: the first with each id, and how many each name stands for. */
  private record Cast(Map<Integer, Item> byId, Map<String, Integer> counts) {
    @Nullable Item uniquelyNamed(int id) {
      Item item = byId.get(id);
      return item != null && counts.getOrDefault(Names.fold(item.label().name()), 0) == 1
          ? item
          : null;
    }
  }

  public Glossary(World world) {
    this.world = world;
    for (Area area : world.areas()) {
      areasByKey.putIfAbsent(Names.fold(key(area)), area);
      areasById.putIfAbsent(area.id(), area);
    }
    for (Row row : world.rows()) {
      if (namesSlot(row)) {
        slots.putIfAbsent(row.keyword() + " " + row.text(1), Quoting.name(row.text(0)));
      }
    }
    for (int i = 0; i < world.messages().size(); i++) {
      messages.putIfAbsent(world.messages().get(i), i + 1);
    }
  }

  static boolean namesSlot(Row row) {
    return row.values().size() == 2 && List.of("bit", "variable").contains(row.keyword());
  }

  /** The word that scripts know an area by. */
  static String key(Area area) {
    Row other = Row.first(area.rows(), Area.OTHER_NAME);
    return area.id() == Area.SHARED ? "shared" : other != null ? other.text(0) : area.name();
  }

  /** Whether no earlier area has this one's key. */
  boolean ownsKey(Area area) {
    Area owner = areasByKey.get(Names.fold(key(area)));
    return owner != null && owner.id() == area.id();
  }

  /** Empty if it has no name of its own. */
  String areaName(int id) {
    Area area = areasById.get(id);
    return area != null && ownsKey(area) && !key(area).isEmpty() ? Quoting.name(key(area)) : "";
  }

  String area(int id) {
    return areaName(id).isEmpty() ? "area " + id : areaName(id);
  }

  String objectIn(int areaId, int id) {
    Item item = cast(areaId).uniquelyNamed(id);
    return item == null ? Integer.toString(id) : Quoting.name(item.label().name());
  }

  /** An object as a script in this area sees it: shared ones hide the area's own. */
  String objectFrom(int areaId, int id) {
    Item shared = cast(Area.SHARED).byId.get(id);
    if (shared == null || areaId == Area.SHARED) {
      return objectIn(areaId, id);
    }
    boolean taken = cast(areaId).counts.containsKey(Names.fold(shared.label().name()));
    return taken ? Integer.toString(id) : objectIn(Area.SHARED, id);
  }

  String entrance(int areaId, int id) {
    boolean named = cast(areaId).uniquelyNamed(id) instanceof Entrance;
    return named ? objectIn(areaId, id) : Integer.toString(id);
  }

  String slot(String kind, int number) {
    return slots.getOrDefault(kind + " " + number, kind + " " + number);
  }

  String message(int number) {
    if (number >= 1 && number <= world.messages().size()) {
      String text = world.messages().get(number - 1);
      if (messages.getOrDefault(text, 0) == number) {
        return Quoting.text(text);
      }
    }
    return Integer.toString(number);
  }

  private Cast cast(int areaId) {
    return casts.computeIfAbsent(areaId, this::castOf);
  }

  private Cast castOf(int areaId) {
    Cast cast = new Cast(new LinkedHashMap<>(), new LinkedHashMap<>());
    Area area = areasById.get(areaId);
    for (Item item : area == null ? List.<Item>of() : area.items()) {
      cast.byId.putIfAbsent(item.id(), item);
      for (String group : Vocabulary.groups(item.label().name())) {
        cast.counts.merge(group, 1, Integer::sum);
      }
    }
    return cast;
  }
}
