package flatshade.stackmates.ai;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.stackmates.content.Stat;
import org.junit.jupiter.api.Test;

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
}
