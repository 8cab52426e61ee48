package flatshade.stackmates.missions;

import flatshade.stackmates.content.Ids;
import java.util.ArrayList;
import java.util.List;

/**
 * One value of a mission's row, for an editor to make a field of. Not part of the API.
 *
 * @param option the word before it; empty if it is known by its place
 */
public record Blank(String option, Fill fill) {
  /** What goes in it. */
  public enum Fill {
    SPOT,
    NAME,
    NEW_NAME,
    SECONDS,
    RECIPE,
    COUNT,
    PERCENT,
    CLASS,
    WEAPON,
    VEHICLE,
    INGREDIENT,
    STACK,
    BUILDING,
    GIANT,
    SPECIALIST,
    SKILL,
    MEASURE,
    COMPARISON,
    SWITCH,
    PATTERN,
    GIANT_NAME,
    WEAK_POINT,
    /** One that need not be whole. */
    NUMBER,
    TEXT
  }

  /** The second form of a {@code solution} row, which counts as a keyword of its own. */
  public static final String SOLUTION_STACK = "solution stack";

  public static List<String> patterns() {
    return Ids.all(Strike.Pattern.ALL);
  }

  public static List<String> weakPoints() {
    return Weakness.kinds();
  }

  public static List<String> goalKinds() {
    return Ids.all(MissionGoal.Kind.ALL);
  }

  public static List<String> arrivalKinds() {
    return Ids.all(Arrival.Kind.ALL);
  }

  /** Those that follow a kind of goal; none if there is no such kind. */
  public static List<Blank> ofGoal(String name) {
    MissionGoal.Kind kind = Ids.find(name, MissionGoal.Kind.ALL);
    List<Blank> blanks = new ArrayList<>();
    if (kind != null) {
      kind.takes.forEach(fill -> blanks.add(new Blank("", fill)));
      blanks.add(new Blank("", Fill.TEXT));
    }
    return blanks;
  }

  /** Those that follow any other keyword, the placed ones first; none if it has no form. */
  public static List<Blank> ofRow(String keyword) {
    Arrival.Kind kind = Ids.find(keyword, Arrival.Kind.ALL);
    if (kind != null) {
      return of(keyword, leading(kind), kind.options);
    }
    return switch (keyword) {
      case "player", "rival", "ally" -> of(keyword, List.of(), Side.OPTIONS);
      case "medal" ->
          of(keyword, List.of(Fill.MEASURE, Fill.COMPARISON, Fill.COUNT, Fill.TEXT), List.of());
      case "strike" -> of(keyword, List.of(Fill.PATTERN), Strike.OPTIONS);
      case "weakness" -> of(keyword, List.of(Fill.GIANT_NAME, Fill.WEAK_POINT), Weakness.OPTIONS);
      case "solution" -> of(keyword, List.of(Fill.CLASS), Solution.OPTIONS);
      case SOLUTION_STACK -> of(keyword, List.of(Fill.SPOT), List.of());
      default -> List.of();
    };
  }

  private static List<Fill> leading(Arrival.Kind kind) {
    return switch (kind) {
      case WAVE, BOSS, GUARD, CREW -> List.of(Fill.COUNT, Fill.CLASS);
      case GUEST, CAPTIVE -> List.of(Fill.CLASS);
      case BUILDING -> List.of(Fill.BUILDING);
      case GIANT -> List.of(Fill.GIANT);
      case STACK -> List.of(Fill.STACK);
      case VEHICLE -> List.of(Fill.VEHICLE);
      case WEAPON -> List.of(Fill.WEAPON);
      case CRATES -> List.of(Fill.COUNT);
      case SAY -> List.of(Fill.TEXT);
    };
  }

  private static List<Blank> of(String keyword, List<Fill> leading, List<String> options) {
    List<Blank> blanks = new ArrayList<>();
    leading.forEach(fill -> blanks.add(new Blank("", fill)));
    options.forEach(option -> blanks.add(new Blank(option, fillOf(keyword, option))));
    return blanks;
  }

  private static Fill fillOf(String keyword, String option) {
    return switch (option) {
      case "at", "to" -> Fill.SPOT;
      case "named" -> Fill.NEW_NAME;
      case "attack", "while" -> Fill.NAME;
      case "by" -> Fill.GIANT_NAME;
      case "with" ->
          List.of("crates", "strike", "solution").contains(keyword) ? Fill.INGREDIENT : Fill.WEAPON;
      case "size" -> keyword.equals("strike") ? Fill.NUMBER : Fill.COUNT;
      case "range", "warning" -> Fill.NUMBER;
      case "in" -> Fill.VEHICLE;
      case "specialist" -> Fill.SPECIALIST;
      case "skill" -> Fill.SKILL;
      case "super", "base", "rallies", "puzzle" -> Fill.SWITCH;
      case "after", "every", "for" -> Fill.SECONDS;
      default -> Fill.COUNT;
    };
  }
}
