package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code player}, {@code rival} or {@code ally} row: how a team starts.
 *
 * @param crates how many crates its home zone gets in all; -1 for no limit
 * @param start where its troopers start, if not at home
 */
record Side(
    String skill,
    boolean isAlly,
    boolean rallies,
    boolean puzzling,
    int units,
    int size,
    boolean hasBase,
    int baseHealth,
    int crates,
    @Nullable UnitClass specialist,
    @Nullable Place start) {

  /**
   * A mission's base does not rally unless it says so, and has this many times the usual health
   * instead.
   */
  private static final int WITHOUT_A_RALLY = 2;

  static final int MOST_UNITS = 16;
  static final int MOST_HEALTH = 20_000;

  static final List<String> OPTIONS =
      List.of(
          "skill",
          "units",
          "size",
          "base",
          "health",
          "crates",
          "specialist",
          "at",
          "rallies",
          "puzzle");

  static Side read(Row row, Arena arena) {
    Options options = new Options(row, 0, OPTIONS);
    String skill = options.oneOf("skill", arena.content().botNames());
    boolean hasBase = options.isOn("base", true);
    boolean isPlayer = row.keyword().equals("player");
    return new Side(
        skill == null ? Ids.of(Difficulty.NORMAL) : skill,
        row.keyword().equals("ally"),
        options.isOn("rallies", false),
        options.isOn("puzzle", false),
        options.whole("units", isPlayer ? 1 : 0, MOST_UNITS, hasBase || isPlayer ? 2 : 0),
        options.whole("size", 1, MOST_UNITS, 4),
        hasBase,
        options.whole(
            "health", 1, MOST_HEALTH, WITHOUT_A_RALLY * arena.content().balance.baseHealth),
        options.whole("crates", 0, 999, -1),
        options.oneOf("specialist", arena.content().specialists),
        options.spot("at", arena));
  }

  void setOut(Referee referee, Team team, int people) {
    if (hasBase) {
      referee.openHome(team);
      referee.setHealth(requireNonNull(team.base), baseHealth);
      if (rallies) {
        referee.allowRallies(team.base);
      }
    }
    if (puzzling) {
      referee.setPuzzling(team);
    }
    for (int i = 0; i < Math.max(units, people); i++) {
      referee.addUnit(
          team, referee.match().content.trooper, false, start == null ? team.home : start, i);
    }
    referee.setSizeLimit(team, Math.max(size, people));
    if (crates >= 0) {
      referee.ration(team, crates);
    }
    if (specialist != null) {
      referee.suggest(team, specialist);
    }
  }
}
