package flatshade.stackmates.ai;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A team-mate is sent beyond a gate, and has to find out from the scripts what opens it. */
class SwitchesTest {
  private static final String GATE = "box gate at -5 0 -10 size 1 4 20 colour red\n";
  private static final String PLATE = "box at -9 0 7 size 1.5 0.125 1.5 colour green ";
  private static final String LEVER = "box at -9 0 -9 size 0.5 2 0.5 colour green ";

  private static Drill armed(String weapon, String ground) {
    Drill drill = new Drill(ground);
    drill
        .match
        .referee()
        .arm(drill.mate, Ids.named("", weapon, drill.match.content.weapons), false);
    return drill;
  }

  private static boolean getsThrough(Drill drill) {
    return drill.sends(-2, 0, 0, 20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        PLATE + "{ on touch: hide gate }",
        LEVER + "{ on touch: toggle gate }",
        "rectangle at -9 0 7 size 2 0 2 colour green { on touch: destroy gate }",
        "rectangle at -5 0.5 7 size 0 1 1 colour green { on touch: hide gate }",
        PLATE + "{ on touch: wait 150; hide gate }",
        PLATE + "{ on touch: hide gate; wait 200; show gate }",
        PLATE + "{ on touch: set bit 1 }; on timer: if bit 1 is set: hide gate",
        PLATE + "{ on touch: increase clock; if clock = 3: hide gate }",
        LEVER + "{ on touch: increase clock; if clock = 3: hide gate }",
        PLATE + "{ on touch: set bit 1 }; " + LEVER + "{ on touch: if bit 1 is set: hide gate }"
      })
  void itTouchesWhatOpensTheGate(String opener) {
    assertThat(getsThrough(new Drill(GATE + opener))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"stapler", "buoy", "drainpipe", "lighthouse"})
  void itShootsASwitchThatItCannotWalkTo(String weapon) {
    String target = "box at -12 -1 13 size 2 3 1 colour green { on shot: toggle gate }";
    String bank = "box at -12 -1 10 size 2 1 2.5 colour grey\n";
    assertThat(getsThrough(armed(weapon, GATE + (weapon.equals("buoy") ? bank : "") + target)))
        .isTrue();
  }

  @Test
  void itShootsDownAWallOnlyIfItHasAGun() {
    String wall = GATE.strip() + " { on shot: increase clock; if clock > 11: destroy self }";
    assertThat(getsThrough(armed("stapler", wall))).isTrue();
    assertThat(getsThrough(new Drill(wall))).isFalse();
  }

  @Test
  void itPutsOutABridge() {
    Drill drill =
        new Drill(
            """
            box at 6 -1 -10 size 10 1 20 colour grey
            box bridge at 0 -1 -5 size 6 1 3 colour red hidden
            """
                + PLATE
                + "{ on touch: show bridge }");
    assertThat(drill.sends(12, 0, 0, 15)).isTrue();
    assertThat(drill.team.stat(Stat.SPLASHES)).isZero();
  }

  @Test
  void itOpensAStoreToGetAtTheSwitchInside() {
    String store =
        """
        box door at -24 0 6 size 5 4 0.5 colour red
        box at -19.5 0 6 size 0.5 4 4 colour red
        box at -23 0 8 size 1 0.125 1 colour green { on touch: hide gate }
        """;
    assertThat(getsThrough(new Drill(GATE + store + LEVER + "{ on touch: hide door }"))).isTrue();
  }

  @Test
  void itLeavesAloneASwitchThatDoesNotHelpOrIsNotNeeded() {
    String decoy =
        "box at -8 0 -5 size 0.5 2 0.5 colour green { on touch: destroy self; set clock to 1 }\n";
    Drill shut = new Drill(GATE + decoy + PLATE + "{ on touch: hide gate }");
    assertThat(getsThrough(shut)).isTrue();
    assertThat(shut.clock()).isZero();

    String shortGate = "box gate at -5 0 -7 size 1 4 17 colour red\n";
    Drill open = new Drill(shortGate + PLATE + "{ on touch: hide gate; set clock to 1 }");
    assertThat(getsThrough(open)).isTrue();
    assertThat(open.clock()).isZero();
  }

  @Test
  void theyWorkASwitchThatSetsAGateMoving() {
    String plate = GATE + PLATE + "{ on touch: animate gate }; animation with gate: ";
    assertThat(getsThrough(new Drill(plate + "slide 0 6 0 in 1"))).isTrue();
    assertThat(getsThrough(new Drill(plate + "slide 0 0.25 0 in 1"))).isFalse();
  }
}
