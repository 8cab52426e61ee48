package flatshade.web.editor.mission;

import flatshade.engine.BadInput;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.stackmates.Library;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.missions.Blank;
import flatshade.stackmates.missions.Blank.Fill;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.models.Models;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What each blank of a Stackmates row can hold, from the game's tables and the world's own names.
 */
public final class Choices {
  private final List<Row> rows = new ArrayList<>();
  private final Map<String, Point> spots = new LinkedHashMap<>();
  private final Content bundled = Content.everything();
  private Content content = bundled;

  /** A world that is not yet playable gives what it can. In a page, it may first need content. */
  public Choices(World world) {
    World ground = world;
    try {
      ground = Library.ground(world);
      content = Library.arenaOf(world).content();
    } catch (BadInput amongTheFindings) {
      // The bundled tables will do.
    }
    rows.addAll(ground.rows());
    for (Area area : ground.areas()) {
      rows.addAll(area.rows());
      for (Item item : area.items()) {
        if (item instanceof Marker marker
            && marker.kind().keyword().equals("spot")
            && !marker.kind().values().isEmpty()) {
          spots.putIfAbsent(Ids.of(marker.kind().text(0)), marker.position());
        }
      }
    }
  }

  /** Where each spot is, by its name. */
  Map<String, Point> spots() {
    return spots;
  }

  /** Empty for a blank that is typed in. */
  List<String> of(Fill fill) {
    return switch (fill) {
      case SPOT -> new ArrayList<>(spots.keySet());
      case NAME -> joined(names(Blank.arrivalKinds()), List.of("home", "rival-base"));
      case RECIPE -> Ids.all(Recipe.ALL);
      case CLASS -> Ids.all(content.classes);
      case WEAPON -> joined(Ids.all(content.weapons), Ids.all(bundled.weapons));
      case VEHICLE -> joined(Ids.all(content.vehicles), Ids.all(bundled.vehicles));
      case INGREDIENT -> Ids.all(content.ingredients);
      case STACK -> Ids.all(content.stacks);
      case BUILDING -> buildings();
      case GIANT -> giants();
      case SPECIALIST -> Ids.all(content.specialists);
      case SKILL -> content.botNames();
      case MEASURE ->
          joined(
              joined(List.of("seconds"), Ids.all(Stat.ALL)),
              joined(of(Fill.RECIPE), of(Fill.NAME)));
      case COMPARISON -> List.of("under", "over");
      case SWITCH -> List.of("on", "off");
      case PATTERN -> Blank.patterns();
      case GIANT_NAME -> names(List.of("giant"));
      case WEAK_POINT -> Blank.weakPoints();
      case NEW_NAME, NUMBER, SECONDS, COUNT, PERCENT, TEXT -> List.of();
    };
  }

  /**
   * The names that some kinds of arrival give. A building's model is its name, unless it has
   * another.
   */
  List<String> names(List<String> keywords) {
    Set<String> names = new LinkedHashSet<>();
    for (Row row : rows) {
      if (keywords.contains(row.keyword()) && !row.values().isEmpty()) {
        int named = row.values().indexOf("named") + 1;
        if (named > 0 && named < row.values().size()) {
          names.add(Ids.of(row.text(named)));
        } else if (row.keyword().equals("building") || row.keyword().equals("giant")) {
          names.add(Ids.of(row.text(0)));
        }
      }
    }
    return new ArrayList<>(names);
  }

  /** The words that can follow these, which begin a row. */
  public List<String> after(List<String> words) {
    return switch (String.join(" ", words)) {
      case "marker" -> Arena.MARKERS;
      case "marker fixture" -> Ids.all(content.fixtures);
      case "prop" -> Models.catalogue();
      case "arena" -> Library.ids(Library.arenas());
      case "theme" -> themes();
      case "weapons" -> joined(Ids.all(content.sets), Ids.all(bundled.sets));
      case "goal" -> Blank.goalKinds();
      case "solution" -> joined(of(Fill.CLASS), List.of("stack"));
      case Blank.SOLUTION_STACK -> of(Fill.SPOT);
      default -> afterValues(words);
    };
  }

  private List<String> afterValues(List<String> words) {
    boolean goal = words.get(0).equals("goal");
    int given = words.size() - (goal ? 2 : 1);
    List<String> options = new ArrayList<>();
    for (Blank blank : goal ? Blank.ofGoal(words.get(1)) : Blank.ofRow(words.get(0))) {
      if (blank.option().isEmpty()
          ? given-- == 0
          : given % 2 == 1 && blank.option().equals(words.get(words.size() - 1))) {
        return of(blank.fill());
      } else if (!blank.option().isEmpty() && given % 2 == 0) {
        options.add(blank.option());
      }
    }
    return options;
  }

  private static List<String> themes() {
    List<String> themes = new ArrayList<>();
    Library.arenas().forEach(arena -> themes.add(arena.theme()));
    return themes;
  }

  private static List<String> buildings() {
    List<String> models = models("building-", "");
    models.removeAll(List.of("base", "cage"));
    return models;
  }

  /** Any model can be a giant, but these were made for it. */
  private static List<String> giants() {
    return joined(models("", "-giant"), List.of("building-mast"));
  }

  private static List<String> models(String prefix, String suffix) {
    List<String> found = new ArrayList<>();
    for (String name : Models.catalogue()) {
      if (name.startsWith(prefix) && name.endsWith(suffix)) {
        found.add(name.substring(prefix.length(), name.length() - suffix.length()));
      }
    }
    return found;
  }

  private static List<String> joined(List<String> first, List<String> second) {
    Set<String> both = new LinkedHashSet<>(first);
    both.addAll(second);
    return new ArrayList<>(both);
  }
}
