package flatshade.stackmates.ai;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.stackmates.content.Stat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A team-mate is sent from its home island, which ends at x = 0, over ground made for each test.
 */
class WayfindingTest {
  private static final String FAR_ISLAND = "box at 6 -1 -10 size 10 1 20 colour grey\n";

  @Test
  void itWalksOutOfADeadEnd() {
    Drill drill =
        new Drill(
            """
            box at -5 0 -7 size 1 3 14 colour red
            box at -9 0 6 size 4 3 1 colour red
            box at -9 0 -7 size 4 3 1 colour red
            """);
    assertThat(drill.sends(-2, 0, 0, 7)).isTrue();
  }

  @Test
  void itJumpsUpStepsAndOverAThinFence() {
    Drill drill =
        new Drill(
            """
            box at -8.1 0 -10 size 0.2 1 20 colour red
            box at -5 0 -10 size 5 1 20 colour red
            box at -3 1 -10 size 3 1 20 colour red
            """);
    assertThat(drill.sends(-1.5, 2, 0, 6)).isTrue();
  }

  @Test
  void itTakesARampToATerraceTooHighToJumpAndCrossesIt() {
    Drill drill =
        new Drill(
            """
            box at -6 0 -10 size 6 2.5 20 colour red
            ramp at -10 0 7 size 4 2.5 3 towards east colour red
            """);
    assertThat(drill.sends(-2, 2.5, -8, 8)).isTrue();
  }

  @Test
  void itGoesUnderAnArch() {
    Drill drill =
        new Drill(
            """
            box at -6 0 -10 size 2 4 14 colour red
            box at -6 2 4 size 2 2 3 colour red
            box at -6 0 7 size 2 4 3 colour red
            """);
    assertThat(drill.sends(-2, 0, -5, 7)).isTrue();
  }

  @Test
  void itKeepsToANarrowCauseway() {
    Drill drill = new Drill(FAR_ISLAND + "box at 0 -1 8 size 6 1 1 colour red");
    assertThat(drill.sends(12, 0, -8, 10)).isTrue();
    assertThat(drill.team.stat(Stat.SPLASHES)).isZero();
  }

  @Test
  void itUsesATeleporter() {
    Drill drill =
        new Drill(
            FAR_ISLAND
                + """
                box at -23 0 7 size 2 0.125 2 colour red { on touch: goto drill at beyond }
                entrance beyond at 8 0 0
                """);
    assertThat(drill.sends(12, 0, 5, 7)).isTrue();
  }

  @Test
  void itWaitsAtTheBrinkForABridgeAndThenCrosses() {
    Drill drill =
        new Drill(
            FAR_ISLAND
                + """
                box bridge at 0 -1 5 size 6 1 3 colour red hidden
                on timer { increase clock; if clock = 8: show bridge }
                """);
    assertThat(drill.sends(12, 0, 0, 6)).isFalse();
    assertThat(drill.mate.x).isBetween(-2.0, 0.0);
    assertThat(drill.sends(12, 0, 0, 10)).isTrue();
    assertThat(drill.team.stat(Stat.SPLASHES)).isZero();
  }

  @Test
  void itGoesRoundAGateThatShutsInItsFace() {
    Drill drill =
        new Drill(
            """
            box at -5 0 -7 size 1 3 5 colour red
            box at -5 0 2 size 1 3 8 colour red
            box gate at -5 0 -2 size 1 3 4 colour red hidden
            on timer: show gate
            """);
    assertThat(drill.sends(-2, 0, 0, 8)).isTrue();
  }

  @Test
  void aSpringAtABendInTheWayDoesNotKeepThemBouncing() {
    Drill drill =
        new Drill(
            """
            box at -7 0 -10 size 1 9 15 colour red
            box at -9 0 5 size 5 0.125 5 colour green { on touch: energy 5 }
            """);

    assertThat(drill.sends(-4, 0, -6, 8)).isTrue();
  }

  @Test
  void aSpringUnderACliffDoesNotKeepThemBouncing() {
    Drill drill =
        new Drill(
            """
            box at -9 0 4 size 5 4 6 colour red
            box at -4 0 6 size 1.5 0.125 1.5 colour green { on touch: energy 6 }
            """);
    drill.mate.placeAt(-7, 4, 6.5);
    drill.match.grid.file(drill.mate);

    assertThat(drill.sends(-1, 0, 6.5, 5)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0.25, 0", "1, 0", "2, 0", "2, 1", "3, 0", "3.5, 0", "4, -2"})
  void itLeapsAGap(double gap, int rise) {
    Drill drill = new Drill("box at %s %d -10 size 12 1 20 colour grey".formatted(gap, rise - 1));
    assertThat(drill.sends(8, rise, 4, 8)).isTrue();
    assertThat(drill.team.stat(Stat.SPLASHES)).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box at 4.5 -1 -10 size 9 1 20 colour grey",
        "box at 3 -1 -10 size 9 1 20 colour grey; box at -2 1.6 -10 size 7 9 20 colour red",
        "box at 6 -1 -10 size 9 1 20 colour grey; box at 2 -1 4 size 2 1 2: on touch: hide self"
      })
  void itDoesNotLeapTooFarOrUnderALowRoofOrOntoWhatGivesWay(String ground) {
    Drill drill = new Drill(ground);
    assertThat(drill.sends(8, 0, 4, 8)).isFalse();
    assertThat(drill.team.stat(Stat.SPLASHES)).isZero();
  }

  @Test
  void itCrossesSteppingStonesRoundACorner() {
    Drill drill =
        new Drill(
            """
            box at 2 -1 -5 size 1 1 1 colour grey
            box at 5 -1 -5 size 1 1.5 1 colour grey
            box at 5 -1 -2 size 1 1 1 colour grey
            box at 5 -1 2 size 6 1 6 colour grey
            """);
    assertThat(drill.sends(8, 0, 5, 12)).isTrue();
    assertThat(drill.team.stat(Stat.SPLASHES)).isZero();
  }

  @Test
  void itLeapsAPitThatItCouldNotClimbOutOf() {
    Drill drill =
        new Drill(
            """
            box at 0 -4 -10 size 3 1 20 colour grey
            box at 3 -4 -10 size 9 4 20 colour grey
            """);
    assertThat(drill.sends(8, 0, -6, 8)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "box at -4 0 -10 size 4 4 20 colour red, -2, 4",
    "box at -4 3.5 -10 size 4 0.5 20 colour red, -2, 4",
    "box at -4.2 0 -10 size 0.2 3.5 20 colour red, -2, 0",
  })
  void itTakesASpringOntoACliffOrALedgeOrOverAWall(String obstacle, int x, int y) {
    Drill drill =
        new Drill(obstacle + "\nbox at -7 0 6 size 1.5 0.125 1.5 colour green: on touch: energy 5");
    assertThat(drill.leadsTo(x, y, -5, 10)).isTrue();
  }

  @Test
  void itTakesASpringOverAGapTooWideToLeap() {
    Drill drill =
        new Drill(FAR_ISLAND + "box at -1 0 6 size 1 0.125 1 colour green: on touch: energy 8");
    assertThat(drill.sends(12, 0, -5, 12)).isTrue();
    assertThat(drill.team.stat(Stat.SPLASHES)).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 6})
  void itClimbsFloorAfterFloor(int floors) {
    StringBuilder tower = new StringBuilder();
    for (int floor = 1; floor < floors; floor++) {
      boolean north = floor % 2 == 0;
      tower.append(
          """
          box at -9 %1$d.5 -2 size 9 0.5 4 colour red
          ramp at -7 %2$d %3$d size 5 3 2 towards %4$s colour red
          box at %5$d %1$d.5 %3$d size 2 0.5 2 colour red
          box at %6$d %7$s %3$d size 2 0.5 2 colour red
          """
              .formatted(
                  3 * floor - 1,
                  3 * floor - 3,
                  north ? 2 : -4,
                  north ? "west" : "east",
                  north ? -9 : -2,
                  north ? -2 : -9,
                  3 * floor - 3.5));
    }
    assertThat(new Drill(tower.toString()).leadsTo(-4, 3 * floors - 3, 0, 5 * floors)).isTrue();
  }
}
