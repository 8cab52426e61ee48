package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.state.Structure;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GiantTest extends InAMission {
  private static final String WAIT = "goal survive 99 \"Wait\"; rich-drops off; ";
  private static final Command KICKING = NORTH.pressing(Controls.KICK);
  private static final Command EAST = Command.move(Command.FULL, 0);

  private Structure giant() {
    return requireNonNull(Readings.giant(game.match()));
  }

  @Test
  void aBlowIsMarkedFirstAndHurtsOnlyWhoeverStaysInItsRing() {
    for (Command answer : List.of(Command.IDLE, EAST)) {
      start(WAIT + "giant crane at middle; strike aimed by crane range 20 damage 40 warning 2");
      assertThat(game.match().blows)
          .singleElement()
          .matches(blow -> blow.distanceTo(person()) == 0);
      play(1.9, answer);
      assertThat(person().health).isEqualTo(person().maxHealth);
      play(0.15, answer);
      assertThat(game.match().blows).isEmpty();
      assertThat(person().maxHealth - person().health).isEqualTo(answer.equals(EAST) ? 0 : 40);
    }
  }

  @ParameterizedTest
  @CsvSource({"easy, 184", "normal, 120", "hard, 88"})
  void theWarningIsLongerTheEasierTheMission(String difficulty, int ticks) {
    game =
        start(WAIT + "strike rain at middle warning 2", Setup.EMPTY.with("difficulty", difficulty));
    assertThat(game.match().blows.get(0).dueTick).isEqualTo(ticks);
  }

  @Test
  void aBlowThatIsNobodysHurtsBothSidesAndAGiantsSparesItsOwn() {
    String rows =
        WAIT + "giant crane at aside; guard 1 rivet at middle; strike rain at middle size 4";
    for (String by : List.of("", " by crane")) {
      start(rows + by);
      play(2, Command.IDLE);
      assertThat(team(1).units.get(0).hurtTick > 0).isEqualTo(by.isEmpty());
    }
  }

  @Test
  void aGiantThatLandsOnAStackLosesItsArmourAndItsAttacksForAWhile() {
    start(
        WAIT
            + "giant crane at middle armour 100; weakness crane stack for 5;"
            + "stack barricade team 1 at near; strike pounce by crane every 3");
    assertThat(giant().feels(100, 0)).isZero();
    play(2, Command.IDLE);
    assertThat(giant().distanceTo(0, -10)).isLessThan(0.01);
    assertThat(game.match().stacks).isEmpty();
    play(2, KICKING);
    assertThat(giant().health).isLessThan(giant().maxHealth);
    assertThat(game.match().blows).isEmpty();
    play(5.5, Command.IDLE);
    assertThat(giant().isDazed(game.ticks())).isFalse();
    assertThat(game.match().blows).isNotEmpty();
  }

  @Test
  void aPounceKeepsWithinItsSpot() {
    start(WAIT + "giant crane at middle; strike pounce by crane at middle range 3");
    play(2, Command.IDLE);
    assertThat(giant().distanceTo(0, -3)).isLessThan(0.01);
  }

  @Test
  void cratesAreKnockedOffAGiantWhichSwallowsThoseLeftLying() {
    start(WAIT + "giant crane at near sheds 20; strike gulp by crane size 12 damage 0 after 4");
    play(3, KICKING);
    int lost = giant().maxHealth - giant().health;
    assertThat(game.match().crates)
        .filteredOn(crate -> crate.contested)
        .isNotEmpty()
        .hasSize(lost / 20);
    play(3, Command.IDLE);
    assertThat(game.match().crates).noneMatch(crate -> crate.contested);
    assertThat(giant().health).isGreaterThan(giant().maxHealth - 20);
  }

  @Test
  void aPhaseEndsAtItsShareOfHealth() {
    start(
        "goal weaken crane 50 \"Hit\"; goal destroy crane \"Again\"; giant crane at near health 280");
    while (mission().goalText(team(0)).toString().equals("Hit") && !game.ended()) {
      play(0.1, KICKING);
    }
    assertThat(giant().health).isBetween(120, 140);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "thrown",
        "stack; strike pounce by crane at aside range 2 size 4 every 6; crates 2 at middle every 8"
      })
  void botsUseTheWeaknessOfAGiantThatNothingElseHurts(String weakness) {
    playOut(
        "hard",
        "goal destroy crane \"Go\"; giant crane at aside health 200 armour 100; weakness crane "
            + weakness);
    assertThat(game.verdict()).isEqualTo("Mission complete");
  }

  @Test
  void botsStepOutOfRings() {
    playOut("normal", "goal survive 30 \"Go\"; strike aimed at middle range 40 count 4 every 3");
    assertThat(team(0).stat(Stat.LOSSES)).isZero();
    playOut("idle", "goal survive 30 \"Go\"; strike aimed at middle range 40 count 4 every 3");
    assertThat(team(0).stat(Stat.LOSSES)).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          strike rain                                  | needs "by" and a giant's name, or "at"
          strike pounce at middle                      | needs "by"
          strike rain at middle warning 0.2            | "warning" is from 1 to 10, not 0.2
          strike drizzle at middle                     | rain
          building mast at near; strike ring by mast   | needs a giant row named mast
          giant crane at near; weakness crane tickling | stack
          goal race survive 9 "Go"                     | haul
          """)
  void aWrongRowIsRefusedWithItsLine(String row, String cause) {
    assertThatThrownBy(() -> start(WAIT + row))
        .hasMessageContainingAll("mission.world", "3", cause);
  }
}
