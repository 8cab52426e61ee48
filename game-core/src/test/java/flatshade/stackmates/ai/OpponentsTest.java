package flatshade.stackmates.ai;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.Jar;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.Tournament;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpponentsTest {
  @ParameterizedTest
  @CsvSource({"hard,normal", "normal,easy", "beginner,easy"})
  void theBetterBotWinsMostGames(String better, String worse) {
    Jar run = Jar.run("match", "--teams", better + "," + worse, "--games", 3, "--json");

    assertThat(run.json().getAsJsonObject().getAsJsonArray("wins").get(0).getAsInt())
        .isGreaterThanOrEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"posts", "roundup", "bomb-ball"})
  void alliesPlayEachModeToItsScore(String mode) {
    Setup setup = Setup.EMPTY.with("teams", "hard,easy,hard,easy").with("allies", "1+3,2+4");
    Stackmates game = Stackmates.start(setup.with("mode", mode));
    var winners = game.playOut();

    assertThat(winners).extracting(team -> team.index()).containsExactly(0, 2);
    assertThat(winners.get(0).score()).isGreaterThanOrEqualTo(game.match().mode().scoreToWin());
  }

  @Test
  void theyUseIngredientsStacksRipeningAndEachOthersPads() {
    Scenario match =
        Scenario.of(Stackmates.start(Setup.EMPTY.with("teams", "hard,hard,hard,hard")));
    match.run(150 * Scenario.SECOND);
    assertThat(match.events(Event.Opened.class))
        .anyMatch(build -> build.result().contains("-below"))
        .anyMatch(build -> build.result().contains("-above"));
    assertThat(match.events(Event.FieldBuilt.class)).isNotEmpty();
    assertThat(match.events(Event.Ripened.class)).isNotEmpty();
    assertThat(match.events(Event.Robbed.class)).anyMatch(Event.Robbed::fromPad);
  }

  @Test
  void theyThrowTheBomb() {
    Scenario match =
        Scenario.of(
            Stackmates.start(Setup.EMPTY.with("teams", "hard,idle").with("mode", "bomb-ball")));
    Match state = match.game().match();
    assertThat(
            match.runUntil(
                () -> state.tokens.stream().anyMatch(bomb -> bomb.state == Load.State.THROWN),
                90 * Scenario.SECOND))
        .isTrue();
  }

  @ParameterizedTest
  @MethodSource("flatshade.stackmates.modes.Modes#ids")
  void aPersonWhoTouchesNothingLosesToTheEasiest(String mode) {
    Tournament.Result result =
        new Tournament(Setup.EMPTY.with("teams", "you,easy").with("mode", mode)).play(2);
    assertThat(result.wins()).containsExactly(0, 2);
  }

  static List<String> arenas() {
    return Library.ids(Library.arenas());
  }

  @ParameterizedTest
  @MethodSource("arenas")
  void theyBuildOnEveryArenaWithoutGettingStuck(String arena) {
    var result =
        Jar.run("match", "--teams=hard,hard", "--arena", arena, "--seconds=40", "--json")
            .json()
            .getAsJsonObject();

    assertThat(result.get("stuckShare").getAsDouble()).isLessThan(0.02);
    assertThat(result.getAsJsonObject("builds").asMap().values())
        .filteredOn(count -> count.getAsInt() > 0)
        .hasSizeGreaterThan(1);
  }

  @Test
  void noShotIsFiredThroughAFriend() {
    Stackmates game =
        Stackmates.start(Setup.EMPTY.with("teams", "normal,hard").with("start-size", 8));
    Match match = game.match();
    List<Unit> masked = new ArrayList<>();
    int shots = 0;
    while (shots < 150 && !game.ended()) {
      List<Place> before = match.units.stream().map(OpponentsTest::placeOf).toList();
      List<Unit> units = List.copyOf(match.units);
      game.tick(List.of());
      for (Event event : match.events) {
        if (event instanceof Event.Fired fired
            && match.find(fired.unit()) instanceof Unit shooter) {
          shots++;
          if (passesAFriend(shooter, units, before)) {
            masked.add(shooter);
          }
        }
      }
    }
    assertThat(shots).isGreaterThanOrEqualTo(150);
    assertThat(masked).isEmpty();
  }

  private static Place placeOf(Unit unit) {
    return new Place(unit.x, unit.y, unit.z, 0, unit.radius);
  }

  /** Steps along a straight shot's line, from where everyone stood when it was decided on. */
  private static boolean passesAFriend(Unit shooter, List<Unit> units, List<Place> places) {
    Gun gun = shooter.gun();
    Place from = places.get(units.indexOf(shooter));
    for (int step = 2; gun != null && !gun.arcs() && step < 20; step++) {
      double x = from.x() + shooter.command.aimX() / 64.0 * step / 20;
      double z = from.z() + shooter.command.aimY() / 64.0 * step / 20;
      for (int i = 0; i < units.size(); i++) {
        Place at = places.get(i);
        if (units.get(i) != shooter
            && !units.get(i).isEnemyOf(shooter.team)
            && Numbers.length(at.x() - x, at.z() - z) < at.radius()) {
          return true;
        }
      }
    }
    return false;
  }

  @Test
  void whatHappensOutOfTheirSightChangesNothingThatTheyDo() {
    Setup setup =
        Setup.EMPTY.with("teams", "you,hard").with("start-size", 1).with("arena", "relay");
    Stackmates still = Stackmates.start(setup);
    Stackmates roaming = Stackmates.start(setup);
    Unit person = roaming.match().teams.get(0).units.get(0);
    for (int tick = 0; tick < 15 * Match.TICKS_PER_SECOND; tick++) {
      still.tick(List.of());
      roaming.tick(List.of(Command.move(0, tick / 60 % 2 == 0 ? Command.FULL : -Command.FULL)));

      assertThat(roaming.match().sees(roaming.match().teams.get(1), person)).isFalse();
      assertThat(rivalCommands(roaming)).isEqualTo(rivalCommands(still));
    }
  }

  private static List<Command> rivalCommands(Stackmates game) {
    return game.match().teams.get(1).units.stream().map(unit -> unit.command).toList();
  }
}
