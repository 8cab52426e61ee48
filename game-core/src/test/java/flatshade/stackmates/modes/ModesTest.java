package flatshade.stackmates.modes;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Angle;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Games;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModesTest {
  private static final int SECOND = Match.TICKS_PER_SECOND;
  private static final World FIELD =
      WorldText.parse(
          "field.world",
          """
          flatshade 1
          rules stackmates
          piece corner team {
            marker base $team at 0 0 -20; marker pad $team at 6 0 -18
            marker drop $team at -7 0 -18; marker pen $team at 0 0 -11
          }
          area field {
            box at -24 -1 -24 size 48 1 48 colour grey
            place corner with team=1
            place corner turn 180 with team=2
            place corner turn 90 with team=3
            marker post at 0 0 0
            change balance rallies 0
          }
          """);

  private Stackmates game = start(Setup.EMPTY);

  private static Stackmates start(Setup setup) {
    Setup filled = setup.has("teams") ? setup : setup.with("teams", "you,idle");
    return Games.withoutBots(filled, FIELD);
  }

  private Team team(int index) {
    return game.match().teams.get(index);
  }

  private @Nullable Unit me() {
    return game.match().seats.get(0).unit;
  }

  private void playUntil(BooleanSupplier done, Supplier<Command> command) {
    while (!done.getAsBoolean()) {
      assertThat(game.ended()).as("ended early: %s", game.match().verdict).isFalse();
      game.tick(List.of(command.get()));
    }
  }

  /** Runs at a point, tapping a button. */
  private Command towards(double x, double z, int button) {
    Unit me = requireNonNull(me());
    double heading = Angle.heading(x - me.x, z - me.z);
    return Command.move((int) (127 * Angle.sin(heading)), (int) (127 * Angle.cos(heading)))
        .pressing(game.ticks() % 2 == 0 ? button : 0);
  }

  private void kickDown(Actor target) {
    playUntil(() -> !target.alive(), () -> towards(target.x, target.z, Controls.KICK));
  }

  private Command pursueFirstGoal() {
    List<Goal> goals = game.match().mode().goals(team(0));
    Unit me = me();
    if (me == null || goals.isEmpty() || goals.get(0).kind() == Goal.Kind.DEFEND) {
      return Command.IDLE;
    }
    Entity target = goals.get(0).target();
    Site site = requireNonNull(goals.get(0).site());
    return target == null || me.carried == target
        ? towards(site.x, site.z, 0)
        : towards(target.x, target.z, me.distanceTo(target) < 1.5 ? Controls.ACT : 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"posts", "roundup", "bomb-ball"})
  void aPlayerWhoFollowsTheGoalReachesTheWinningScore(String mode) {
    game = start(Setup.EMPTY.with("mode", mode).with("seconds", 900));
    playUntil(game::ended, this::pursueFirstGoal);
    assertThat(game.match().winners).containsExactly(team(0));
    assertThat(team(0).score).isEqualTo(game.match().mode().scoreToWin());
    assertThat(team(1).score).isZero();
  }

  @ParameterizedTest
  @MethodSource("flatshade.stackmates.modes.Modes#ids")
  void aMatchInWhichNobodyMovesEndsInADraw(String mode) {
    game = start(Setup.EMPTY.with("mode", mode).with("seconds", 30));
    assertThat(game.playOut()).isEmpty();
    assertThat(game.ticks()).isBetween(30 * SECOND, 90 * SECOND);
  }

  @Test
  void aBombThatIsNotDeliveredGoesOffInItsCarriersHands() {
    game = start(Setup.EMPTY.with("mode", "bomb-ball"));
    Unit me = requireNonNull(me());
    playUntil(() -> me.carried != null, this::pursueFirstGoal);
    playUntil(() -> me.carried == null, () -> Command.IDLE);
    assertThat(me.health).isLessThan(me.maxHealth / 2);
    assertThat(team(0).score).isZero();
  }

  @Test
  void anEnemyOnAPostKeepsItFromBeingTaken() {
    game = start(Setup.EMPTY.with("mode", "posts").with("teams", "you,you").with("start-size", 1));
    for (int tick = 0; tick < 10 * SECOND; tick++) {
      int pace = Math.abs(requireNonNull(me()).z) > 1 ? Command.FULL : 0;
      game.tick(List.of(Command.move(0, pace), Command.move(0, -pace)));
    }
    Site post = requireNonNull(game.match().mode().goals(team(0)).get(0).site());
    assertThat(post.contains(requireNonNull(me()))).isTrue();
    assertThat(post.owner).isNull();
  }

  @Test
  void aTeamGetsATrooperBackWhileItsBaseStandsAndIsOutWhenBothAreGone() {
    game = start(Setup.EMPTY.with("start-size", 1).with("seconds", 3600));
    kickDown(team(1).units.get(0));
    playUntil(() -> team(1).size() == 1, () -> Command.IDLE);
    assertThat(team(1).units.get(0).shielded()).isTrue();

    Unit survivor = team(1).units.get(0);
    playUntil(() -> requireNonNull(me()).x > 5, () -> towards(6, 15, 0));
    playUntil(() -> requireNonNull(me()).z > 21, () -> towards(4, 23, 0));
    kickDown(requireNonNull(team(1).base));
    assertThat(team(1).out).isFalse();
    playUntil(() -> requireNonNull(me()).z < 17, () -> towards(5, 15, 0));
    kickDown(survivor);
    assertThat(game.match().winners).containsExactly(team(0));
    assertThat(team(0).stat(Stat.BUILDINGS_WRECKED)).isOne();
    assertThat(Award.of(game.match())).extracting(Award::stat).containsExactly(Stat.KICKS);
  }

  @Test
  void basesCrumbleInOvertimeAndAlliesWinTogetherOnStrength() {
    game =
        start(Setup.EMPTY.with("teams", "you,idle,idle").with("allies", "1+3").with("seconds", 30));
    Structure base = requireNonNull(team(0).base);
    playUntil(() -> game.match().overtime, () -> Command.IDLE);
    assertThat(game.ticks()).isEqualTo(20 * SECOND);
    assertThat(game.playOut()).extracting(team -> team.index()).containsExactly(0, 2);
    assertThat(base.health).isLessThan(base.maxHealth);
  }

  @Test
  void zonesStartStockedAndAreToppedUpButNeverFlooded() {
    int stocked = game.match().crates.size();
    Crate crate = game.match().crates.get(0);
    assertThat(crate.state).isEqualTo(Load.State.LOOSE);
    kickDownCrate(crate);
    playUntil(() -> game.ticks() > 60 * SECOND, () -> Command.IDLE);
    assertThat(game.match().crates).hasSize(stocked).doesNotContain(crate);
  }

  private void kickDownCrate(Crate crate) {
    playUntil(() -> crate.gone, () -> towards(crate.x, crate.z, Controls.KICK));
  }
}
