package flatshade.stackmates.modes;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.StackView;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.state.Team;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class HoldOutTest {
  private static final int SECOND = Scenario.SECOND;

  private static Scenario start(String teams) {
    return start(teams, "");
  }

  private static Scenario start(String teams, String rows) {
    return Scenario.of(
        Stackmates.start(
            Setup.EMPTY.with("mode", "hold-out").with("teams", teams),
            WorldText.parse(
                "mod",
                "flatshade 1; rules stackmates; arena harbour\n" + rows + "\narea harbour {}")));
  }

  private static void beatWave(Scenario game) {
    assertThat(game.runUntil(() -> !game.team(1).units().isEmpty(), 60 * SECOND)).isTrue();
    game.team(1).units().forEach(unit -> game.wear(unit, unit.health()));
    game.run(1);
  }

  @Test
  void everyPersonDefendsAndEveryTeamButTheLastIsAnAlly() {
    var match = start("you,easy,you").game().match();
    assertThat(match.teams).extracting(Team::side).containsExactly(0, 0, 2);
    assertThat(match.teams).extracting(Team::player).containsExactly("you", "you", "normal");
    assertThat(match.seats).extracting(seat -> seat.team.index).containsExactly(0, 1);
    assertThat(match.teams.get(2).base).isNull();
  }

  @Test
  void wavesPileUpOnTimeAndGrowWithTheDefenders() {
    for (List<String> teams : List.of(List.of("idle", "idle"), List.of("idle", "idle", "idle"))) {
      Scenario game =
          start(
              String.join(",", teams),
              "change wave scouts after 60 count 2; change wave gunners after 60 count 3");
      game.run(3 * SECOND);
      assertThat(game.team(teams.size() - 1).units()).hasSize(5 * (teams.size() - 1));
    }
  }

  @Test
  void aStackThatOutlastsAWaveScoresAndIsMended() {
    Scenario bare = start("idle,idle", "change wave scouts after 60");
    beatWave(bare);
    Scenario game = start("idle,idle", "change wave scouts after 60");
    StackView turret = buildTurret(game);
    game.wear(turret, 100);
    beatWave(game);
    assertThat(turret.healthLost()).isZero();
    assertThat(game.team(0).score()).isEqualTo(bare.team(0).score() + 25);
  }

  @Test
  void aStackDoesNotCrumbleWhileItWaitsForAWave() {
    Scenario game = start("idle,idle");
    StackView turret = buildTurret(game);

    game.run(20 * SECOND);

    assertThat(turret.healthLost()).isZero();
  }

  @Test
  void beatingEveryWaveWinsAndAWorldCanAddOne() {
    Scenario game = start("idle,idle", "define wave encore after 60 count 1 vehicle whirligig");
    while (!game.game().ended()) {
      beatWave(game);
    }
    assertThat(game.game().verdict()).isEqualTo("Held out through all 9 waves");
    assertThat(game.winners()).containsExactly(game.team(0));
  }

  @Test
  void losingTheLastBaseLoses() {
    Scenario game = start("idle,idle,idle");
    for (int team = 0; team < 2; team++) {
      assertThat(game.game().ended()).isFalse();
      var base = Objects.requireNonNull(game.team(team).base());
      game.wear(base, base.health());
      game.run(1);
    }
    assertThat(game.winners()).containsExactly(game.team(2));
  }

  @Test
  void botsDigInAndBeatTheFirstWaves() {
    Scenario game = start("hard,easy");
    game.run(140 * SECOND);
    assertThat(game.events(Event.FieldBuilt.class)).hasSizeGreaterThan(2);
    assertThat(game.events(Event.Said.class))
        .anyMatch(said -> said.text().toString().startsWith("Wave 3 is beaten"));
  }

  @Test
  void anArenaWhoseClockIsShorterThanItsWavesIsWonByOutlastingIt() {
    Scenario game = start("idle,idle", "seconds 10; change wave scouts after 60");
    assertThat(game.game().playOut()).extracting(team -> team.index()).containsExactly(0);
  }

  private static StackView buildTurret(Scenario game) {
    UnitView builder = game.addUnit(0, "rivet", -8, 6);
    for (int i = 0; i < 2; i++) {
      game.addCrate(-7, 6);
      game.press(builder, Controls.ACT, -7, 6);
    }
    game.press(builder, Controls.ACT);
    return game.stacks().get(0);
  }
}
