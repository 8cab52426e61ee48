package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest {
  private static final int TRIES = 6;

  /** Each is played once, for all the tests that look at it. */
  private static final Map<String, Win> WINS = new ConcurrentHashMap<>();

  static List<String> missions() {
    return Library.ids(Library.missions());
  }

  private static Stackmates start(String mission, String player) {
    return Stackmates.start(Setup.EMPTY.with("mission", mission).with("teams", player));
  }

  /** What the hard bot met on its way to a win. */
  private record Win(int rivalBuilds, int giantSeconds) {}

  private static Win winOf(String mission) {
    return WINS.computeIfAbsent(mission, CampaignTest::win);
  }

  /**
   * A change to the rules deals different games, so it gets several tries. The bench has the rates.
   */
  private static Win win(String mission) {
    List<String> losses = new ArrayList<>();
    for (int seed = 1; seed <= TRIES; seed++) {
      Stackmates game =
          Stackmates.start(
              Setup.EMPTY.with("mission", mission).with("teams", "hard").with("seed", seed));
      Match match = game.match();
      int giantTicks = 0;
      while (!game.ended()) {
        game.tick(List.of());
        giantTicks += Readings.giant(match) == null ? 0 : 1;
      }
      if (match.winners.contains(match.teams.get(0))) {
        return new Win(match.teams.get(1).stat(Stat.BUILDS), giantTicks / Match.TICKS_PER_SECOND);
      }
      losses.add(game.verdict());
    }
    throw new AssertionError(mission + " was lost every time: " + losses);
  }

  @ParameterizedTest
  @MethodSource("missions")
  void theHardBotCanWinFromThePlayersSide(String mission) {
    assertThatCode(() -> winOf(mission)).doesNotThrowAnyException();
  }

  @Test
  void inAtLeastHalfARivalOpensThreeBuildsOrMore() {
    assertThat(missions())
        .filteredOn(id -> winOf(id).rivalBuilds() >= 3)
        .hasSizeGreaterThanOrEqualTo(missions().size() / 2);
  }

  @Test
  void threeBossesEachLastTheHardBotNinetySeconds() {
    assertThat(missions())
        .map(id -> winOf(id).giantSeconds())
        .filteredOn(seconds -> seconds > 0)
        .hasSize(3)
        .allMatch(seconds -> seconds >= 90);
  }

  /** One mission for each kind of first goal. The bench tries them all. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "first-shift",
        "many-hands",
        "the-backlog",
        "cold-storage",
        "harvest-festival",
        "rush-hour"
      })
  void anIdlePlayerIsNotCarriedByTheTeam(String mission) {
    Stackmates game = start(mission, "you");
    assertThat(game.playOut()).isNotEmpty().doesNotContain(game.observer().team(0));
  }

  @ParameterizedTest
  @MethodSource("missions")
  void twoPeopleEachSteerAUnitOfTheirOwn(String mission) {
    Stackmates game = start(mission, "you+you");
    List<Unit> units = game.match().seats.stream().map(seat -> seat.unit).toList();
    List<Double> before = units.stream().map(unit -> unit.z).toList();
    for (int tick = 0; tick < Match.TICKS_PER_SECOND; tick++) {
      game.tick(List.of(Command.move(0, Command.FULL), Command.move(0, -Command.FULL)));
    }
    assertThat(game.ended()).isFalse();
    assertThat(units.get(0).z).isGreaterThan(before.get(0));
    assertThat(units.get(1).z).isLessThan(before.get(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"many-hands", "cold-call", "spring-chickens", "top-shelf"})
  void aPuzzleCanBeSolvedFromTwoSeats(String puzzle) {
    Stackmates game = start(puzzle, "you+you");
    Command leave = Command.IDLE.pressing(Controls.LEAVE);
    while (!game.ended()) {
      game.tick(List.of(leave, leave));
    }
    assertThat(game.verdict()).isEqualTo("Mission complete");
  }

  @Test
  void eachHasABriefingAMedalAndSomethingNew() {
    Set<String> introduced = new HashSet<>();
    for (String id : missions()) {
      Stackmates game = start(id, "you");
      Mission mission = requireNonNull(game.mission());
      assertThat(mission.briefing()).as(id).hasSize(2);
      assertThat(mission.medalText()).as(id).isNotEmpty();
      assertThat(mission.goalText(game.match().teams.get(0)))
          .as(id)
          .asString()
          .hasSizeBetween(10, 60);
      introduced.add(mission.introduces());
    }
    assertThat(introduced).hasSameSizeAs(missions()).doesNotContain("");
  }
}
