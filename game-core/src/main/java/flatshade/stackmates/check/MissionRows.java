package flatshade.stackmates.check;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.missions.Blank;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mission's rows, as the checks ask about them. The mission has accepted them all. */
final class MissionRows {
  private static final int DEFAULT_SECONDS = 600;
  private static final List<String> FRIENDS = List.of("crew", "guest", "captive");

  final Arena arena;
  final int seconds;

  /** The goals that are met in order. A race is as the goal that is raced for. */
  final List<Row> stages = new ArrayList<>();

  final List<Row> protections = new ArrayList<>();
  final List<Row> arrivals = new ArrayList<>();

  MissionRows(Arena arena) {
    this.arena = arena;
    Row limit = arena.row("seconds");
    seconds = limit == null ? DEFAULT_SECONDS : Numbers.floor(limit.number(0));
    for (Row row : arena.rows()) {
      if (row.keyword().equals("goal")) {
        List<String> values =
            row.values().subList(row.text(0).equals("race") ? 1 : 0, row.values().size());
        Row goal = new Row("goal", values, row.origin());
        (kind(goal).equals("protect") ? protections : stages).add(goal);
      } else if (Blank.arrivalKinds().contains(row.keyword())) {
        arrivals.add(row);
      }
    }
  }

  static String kind(Row goal) {
    return Ids.of(goal.text(0));
  }

  /** The name that a goal is about; empty if it is about none. */
  static String subject(Row goal) {
    return List.of("destroy", "weaken", "protect", "escort", "rescue", "steal").contains(kind(goal))
        ? Ids.of(goal.text(1))
        : "";
  }

  /** The value after a word, among the pairs that end a row; empty if the row has no such word. */
  static String option(Row row, String word) {
    for (int at = row.values().size() - 2; at >= 0; at -= 2) {
      if (row.text(at).equals(word)) {
        return row.text(at + 1);
      }
    }
    return "";
  }

  static int number(Row row, String word, int otherwise) {
    double value = Numbers.parse(option(row, word));
    return Double.isNaN(value) ? otherwise : Numbers.floor(value);
  }

  List<Row> bringing(String name) {
    List<Row> found = new ArrayList<>();
    for (Row row : name.isEmpty() ? List.<Row>of() : arrivals) {
      String own = option(row, "named");
      if (Ids.of(
              own.isEmpty() && List.of("building", "giant").contains(row.keyword())
                  ? row.text(0)
                  : own)
          .equals(name)) {
        found.add(row);
      }
    }
    return found;
  }

  static boolean isFriendly(Row arrival) {
    return number(arrival, "team", FRIENDS.contains(arrival.keyword()) ? 1 : 2) == 1;
  }

  /** The spot that one of a row's options names, if it has that option. */
  @Nullable Place spot(Row row, String word) {
    String name = option(row, word);
    return name.isEmpty()
        ? null
        : arena.spot(new Row(row.keyword(), List.of(name), row.origin()), 0);
  }
}
