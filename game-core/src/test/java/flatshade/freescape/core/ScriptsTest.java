package flatshade.freescape.core;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Situation;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptsTest {
  private static Situation target(String script, String restOfWorld) {
    return Situation.yard(
        "box target at 60 1 80 size 9 9 1 colour red {\n" + script + "\n}", restOfWorld);
  }

  @Test
  void theObjectRunsFirstThenTheWorldThenTheAreaThatThePlayerIsNowIn() {
    Situation scene =
        Situation.yard(
            """
            box target at 60 1 80 size 9 9 1 colour red { on shot: goto cellar; print "object" }
            on shot: print "yard"
            """,
            """
            on shot: print "world"
            area cellar { on shot: print "cellar" }
            """);

    assertThat(scene.play("fire").said).containsExactly("object", "world", "cellar");
  }

  @Test
  void theAnswerToAShotTakesThePlaceOfAMessageThatHasBeenShowing() {
    String script =
        """
        on shot {
          if 1 = 0 { print "Shoot me again, and hear more"; print "One" } else { print "Two" }
          increase 1
        }""";
    Situation patient = target(script, "").play("fire wait:0.5");
    Situation hasty = target(script, "").play("fire wait:0.5 fire");

    assertThat(patient.simulation.panel().line()).isEqualTo("Shoot me again, and hear more");
    assertThat(hasty.simulation.panel().line()).isEqualTo("One");
    assertThat(hasty.play("wait:1").simulation.panel().line()).isEqualTo("Two");
  }

  @Test
  void eachInstructionAnswersOnlyItsOwnTrigger() {
    Situation scene =
        target("on shot: increase 1\non touch: increase 2", "").play("fire*2 forward*4");

    assertThat(List.of(scene.variable(1), scene.variable(2))).containsExactly(2, 1);
  }

  @Test
  void aFailedTestSkipsToElseOrTheEnd() {
    String script =
        """
        on shot {
          increase 1
          if variable 1 > 1 and variable 1 < 3 { print "second" } else { print "other" }
          require variable 1 = 3
          print "third"
        }""";

    assertThat(target(script, "").play("fire*3").said)
        .containsExactly("other", "second", "other", "third");
  }

  @Test
  void aScriptCarriesOnPastAnObjectThatIsNotThere() {
    String script = "on shot: toggle 99; hide 98 in area 77; require object 99 is shown; set bit 1";

    assertThat(target(script, "").play("fire").simulation.state().bit(1)).isTrue();
  }

  @Test
  void inCastleMasterATestOnAMissingObjectFails() {
    Situation scene =
        Situation.of("castle-master", "on shot: require object 99 is hidden; set bit 20", "");

    assertThat(scene.play("fire").simulation.state().bit(20)).isFalse();
  }

  @Test
  void whatIsDestroyedCannotBeShownAgain() {
    Situation scene =
        target("on shot: destroy self; show self; toggle self; score 7", "").play("fire");

    assertThat(scene.item("target").visible()).isFalse();
    assertThat(scene.player.score()).isEqualTo(7);
  }

  @Test
  void variablesWrapAndLoopsRepeatAndRunDoesNotReturn() {
    Situation scene =
        Situation.yard(
            """
            box at 60 1 80 size 9 9 1 colour red {
              on shot: decrease 1; loop 3; increase 2; again; flip 4; run other; increase 3
            }
            entrance other at 1 1 1 { on shot: set 5 to 9; run other }
            """);

    scene.play("fire");

    assertThat(List.of(1, 2, 3, 5)).map(scene::variable).containsExactly(255, 3, 0, 9);
    assertThat(scene.simulation.state().bit(4)).isTrue();
  }

  @Test
  void redrawAndDelayPauseTheScriptAndTheControls() {
    Situation scene = target("on shot: set 1 to 1; redraw; set 1 to 2; wait 10; set 1 to 3", "");
    FreescapeGame game = FreescapeGame.resume(scene.simulation, true);
    int[] ticksAt = new int[4];

    game.tick(List.of(Command.press(PlayerAction.FIRE.bit())));
    while (scene.simulation.busy()) {
      ticksAt[scene.variable(1)]++;
      game.tick(List.of(Command.press(PlayerAction.FORWARD.bit())));
    }

    assertThat(ticksAt).containsExactly(0, 24, 10, 0);
    assertThat(scene.player.z()).isEqualTo(64.5);
  }

  @Test
  void outOfRealTimeOnlyDelayTakesAnyClock() {
    assertThat(target("on shot: redraw; wait 10", "").play("fire").simulation.clock())
        .isEqualTo(10);
  }

  @Test
  void aScriptThatWaitsForEverIsDropped() {
    Situation scene = target("on shot: loop 255; wait 255; again; run self", "").play("fire");

    assertThat(scene.simulation.takesInput()).isTrue();
    assertThat(scene.simulation.clock()).isLessThan(121 * Simulation.TICKS_PER_SECOND);
  }

  @Test
  void aPassThatNeverPausesIsDroppedBeforeItStallsTheGame() {
    String scores = "score 1; ".repeat(99);
    Situation scene = target("on shot: loop 255; " + scores + "again; run self", "");
    int[] steps = {0};
    scene.simulation.watchScripts((script, instruction) -> steps[0]++);

    assertThat(scene.play("fire").simulation.takesInput()).isTrue();
    assertThat(steps[0]).isEqualTo(50_000);
  }

  @Test
  void standingStillFiresNoObjectsTouchScript() {
    Situation scene =
        Situation.yard("rectangle at 0 1 0 size 127 0 127 colour red { on touch: increase 1 }");

    assertThat(scene.play("forward").variable(1)).isEqualTo(1);
    assertThat(scene.play("wait:200 left right").variable(1)).isEqualTo(1);
  }

  @Test
  void colourEffectsLastUntilRestoredOrTheAreaIsLeft() {
    Situation scene = target("on shot: effect 1\non touch: goto yard at way-in", "");
    Pens pens = scene.simulation.pens();
    int first = pens.colour(0);

    scene.play("fire");
    assertThat(pens.colour(0)).isEqualTo(pens.colour(1)).isNotEqualTo(first);
    scene.play("forward*4");
    assertThat(pens.colour(0)).isEqualTo(first);
  }
}
