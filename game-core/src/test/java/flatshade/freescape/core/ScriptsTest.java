package flatshade.freescape.core;

import static flatshade.freescape.Situation.inside;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptsTest {
  private static Playthrough target(String script, String restOfWorld) {
    return Situation.yard(
        "box target at 60 1 80 size 9 9 1 colour red {\n" + script + "\n}", restOfWorld);
  }

  @Test
  void theObjectRunsFirstThenTheWorldThenTheAreaThatThePlayerIsNowIn() {
    Playthrough game =
        Situation.yard(
            """
            box target at 60 1 80 size 9 9 1 colour red { on shot: goto cellar; print "object" }
            on shot: print "yard"
            """,
            """
            on shot: print "world"
            area cellar { on shot: print "cellar" }
            """);

    assertThat(game.play("fire").messages()).containsExactly("object", "world", "cellar");
  }

  @Test
  void theAnswerToAShotTakesThePlaceOfAMessageThatHasBeenShowing() {
    String script =
        """
        on shot {
          if 1 = 0 { print "Shoot me again, and hear more"; print "One" } else { print "Two" }
          increase 1
        }""";
    Playthrough patient = target(script, "").play("fire wait:0.5");
    Playthrough hasty = target(script, "").play("fire wait:0.5 fire");

    assertThat(inside(patient).panel().line()).hasToString("Shoot me again, and hear more");
    assertThat(inside(hasty).panel().line()).hasToString("One");
    assertThat(inside(hasty.play("wait:1")).panel().line()).hasToString("Two");
  }

  @Test
  void eachInstructionAnswersOnlyItsOwnTrigger() {
    Playthrough game =
        target("on shot: increase 1\non touch: increase 2", "").play("fire*2 forward*4");

    assertThat(List.of(game.variable(1), game.variable(2))).containsExactly(2, 1);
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

    assertThat(target(script, "").play("fire*3").messages())
        .containsExactly("other", "second", "other", "third");
  }

  @Test
  void aScriptCarriesOnPastAnObjectThatIsNotThere() {
    String script = "on shot: toggle 99; hide 98 in area 77; require object 99 is shown; set bit 1";

    assertThat(target(script, "").play("fire").bit(1)).isTrue();
  }

  @Test
  void inCastleMasterATestOnAMissingObjectFails() {
    Playthrough game =
        Situation.of("castle-master", "on shot: require object 99 is hidden; set bit 20", "");

    assertThat(game.play("fire").bit(20)).isFalse();
  }

  @Test
  void whatIsDestroyedCannotBeShownAgain() {
    Playthrough game =
        target("on shot: destroy self; show self; toggle self; score 7", "").play("fire");

    assertThat(game.object("target").visible()).isFalse();
    assertThat(game.score()).isEqualTo(7);
  }

  @Test
  void variablesWrapAndLoopsRepeatAndRunDoesNotReturn() {
    Playthrough game =
        Situation.yard(
            """
            box at 60 1 80 size 9 9 1 colour red {
              on shot: decrease 1; loop 3; increase 2; again; flip 4; run other; increase 3
            }
            entrance other at 1 1 1 { on shot: set 5 to 9; run other }
            """);

    game.play("fire");

    assertThat(List.of(1, 2, 3, 5)).map(game::variable).containsExactly(255, 3, 0, 9);
    assertThat(game.bit(4)).isTrue();
  }

  @Test
  void redrawAndDelayPauseTheScriptAndTheControls() {
    Playthrough game = target("on shot: set 1 to 1; redraw; set 1 to 2; wait 10; set 1 to 3", "");
    FreescapeGame live = game.game();
    int[] ticksAt = new int[4];

    live.tick(List.of(Command.press(PlayerAction.FIRE.bit())));
    while (inside(game).busy()) {
      ticksAt[game.variable(1)]++;
      live.tick(List.of(Command.press(PlayerAction.FORWARD.bit())));
    }

    assertThat(ticksAt).containsExactly(0, 24, 10, 0);
    assertThat(game.position().z()).isEqualTo(64.5);
  }

  @Test
  void outOfRealTimeOnlyDelayTakesAnyClock() {
    assertThat(inside(target("on shot: redraw; wait 10", "").play("fire")).clock()).isEqualTo(10);
  }

  @Test
  void aScriptThatWaitsForEverIsDropped() {
    Playthrough game = target("on shot: loop 255; wait 255; again; run self", "").play("fire");

    assertThat(inside(game).takesInput()).isTrue();
    assertThat(inside(game).clock()).isLessThan(121 * Simulation.TICKS_PER_SECOND);
  }

  @Test
  void aPassThatNeverPausesIsDroppedBeforeItStallsTheGame() {
    String scores = "score 1; ".repeat(99);
    Playthrough game = target("on shot: loop 255; " + scores + "again; run self", "");
    int[] steps = {0};
    inside(game).watchScripts((script, instruction) -> steps[0]++);

    assertThat(inside(game.play("fire")).takesInput()).isTrue();
    assertThat(steps[0]).isEqualTo(50_000);
  }

  @Test
  void standingStillFiresNoObjectsTouchScript() {
    Playthrough game =
        Situation.yard("rectangle at 0 1 0 size 127 0 127 colour red { on touch: increase 1 }");

    assertThat(game.play("forward").variable(1)).isEqualTo(1);
    assertThat(game.play("wait:200 left right").variable(1)).isEqualTo(1);
  }

  @Test
  void colourEffectsLastUntilRestoredOrTheAreaIsLeft() {
    Playthrough game = target("on shot: effect 1\non touch: goto yard at way-in", "");
    Pens pens = inside(game).pens();
    int first = pens.colour(0);

    game.play("fire");
    assertThat(pens.colour(0)).isEqualTo(pens.colour(1)).isNotEqualTo(first);
    game.play("forward*4");
    assertThat(pens.colour(0)).isEqualTo(first);
  }
}
