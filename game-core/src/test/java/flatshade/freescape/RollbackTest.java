package flatshade.freescape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.state.StateAudit;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.games.driller.Driller;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A game is a value: all of it is listed, and it can be put back at any tick. */
class RollbackTest {
  private static final int TICKS = 500;
  private static final int BUTTONS = 28;

  /** Its scripts pause, loop, jump and travel, and its floors come and go. */
  private static final String BUSY =
      """
    start yard at way-in
    on timer: increase 7; redraw; increase 8
    area yard {
      gas 64 72 30
      box floor at 0 0 0 size 127 1 127 colour grey { on touch: increase 1 }
      box ledge at 58 1 58 size 12 2 12 colour red
      entrance way-in at 64 3 64
      sensor at 64 9 50 every 70 colour white
      repeat 4 turn 90 around 64 64 {
        box at 52 1 76 size 24 9 1 colour blue {
          on shot: loop 3; toggle ledge; wait 4; again; effect 1; run other
          on touch: score 1; redraw; goto cellar at steps
        }
      }
      entrance other at 1 1 1 { on shot: require 1 = 9; score 5; else; wait 3; flip 12; endif; wait 2 }
    }
    area cellar {
      gas 9 9 9
      box at 0 0 0 size 127 1 127 colour grey
      entrance steps at 64 1 64
      marker spirit at 0 0 0
      box crate at 70 1 70 size 2 2 2 colour red
      animation running repeating with crate { turn 90 in 1; do { increase 9 }; turn -90 in 1 }
      on shot: wait 5; swap vehicle; goto yard at way-in
    }
    """;

  private static FreescapeGame start(String rules, String style) {
    return FreescapeGame.start(Setup.EMPTY.with("style", style), Situation.world(rules, BUSY));
  }

  /** Mostly walking and shooting, with any other button now and then. */
  private static List<List<Command>> commands(Rng rng) {
    List<List<Command>> commands = new ArrayList<>();
    while (commands.size() < TICKS) {
      int buttons =
          rng.chance(0.3) ? PlayerAction.FIRE.bit() : rng.chance(0.5) ? 1 << rng.below(BUTTONS) : 0;
      Command command =
          Command.move(rng.below(160) - 80, rng.chance(0.8) ? Command.FULL : 0)
              .aiming(rng.below(120), rng.below(60) - 20)
              .pressing(buttons);
      commands.addAll(Collections.nCopies(1 + rng.below(14), List.of(command)));
    }
    return commands;
  }

  @Property(tries = 4, seed = "1990")
  void rollingBackAtRandomEndsAsAStraightRunDoes(@ForAll int seed) {
    for (String rules : Titles.names()) {
      for (String style : FreescapeGame.STYLES) {
        assertRollsBack(rules, style, new Rng(seed));
      }
    }
  }

  private static void assertRollsBack(String rules, String style, Rng rng) {
    List<List<Command>> commands = commands(rng);
    FreescapeGame straight = start(rules, style);
    List<String> hashes = new ArrayList<>();
    for (int tick = 0; tick < TICKS; tick++) {
      straight.tick(commands.get(tick));
      hashes.add(straight.hash());
    }

    FreescapeGame game = start(rules, style);
    int inMidScript = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      if (rng.chance(0.06) || (game.simulation().busy() && inMidScript < 3)) {
        inMidScript += game.simulation().busy() ? 1 : 0;
        byte[] snapshot = game.snapshot();
        if (rng.chance(0.3)) {
          game = start(rules, rng.pick(FreescapeGame.STYLES));
        }
        commands(rng).subList(0, rng.below(40)).forEach(game::tick);
        game.restore(snapshot);
      }
      game.tick(commands.get(tick));
      assertThat(game.hash()).as("%s, %s, tick %d", rules, style, tick).isEqualTo(hashes.get(tick));
    }
    assertThat(inMidScript).as("restores in mid-script").isPositive();
  }

  @Test
  void everyFieldIsListedOrMarked() {
    StateAudit audit = new StateAudit();
    for (String rules : Titles.names()) {
      for (String style : FreescapeGame.STYLES) {
        FreescapeGame game = start(rules, style);
        game.tick(List.of(Command.press(Driller.DRILL.bit())));
        List<List<Command>> commands = commands(new Rng(3));
        for (int tick = 0; tick < TICKS; tick++) {
          game.tick(commands.get(tick));
          if (tick % 12 == 0) {
            audit.examine(game);
          }
        }
      }
    }
    FreescapeGame drilled = Situation.yard("gas 64 70 20").play("drill").game();
    audit.examine(drilled);
    assertThat(audit.unlisted()).isEmpty();
    assertThat(audit.classes())
        .extracting(Class::getSimpleName)
        .contains("Driller", "Sector", "CastleMaster", "Interpreter", "Contacts", "Classic");
  }

  @Test
  void aSnapshotOfAnotherWorldIsRefusedAndChangesNothing() {
    FreescapeGame game = Situation.yard("").play("forward").game();
    String hash = game.hash();
    byte[] other = Situation.yard("on shot: score 1").game().snapshot();
    assertThatThrownBy(() -> game.restore(other))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("another");
    assertThat(game.hash()).isEqualTo(hash);
  }

  @Test
  void thePanelShowsTheRestoredGameAndNotTheAbandonedOne() {
    Playthrough game = Situation.yard("gas 64 70 20", "area far { gas 9 9 9 }");
    byte[] before = game.game().snapshot();
    game.play("drill").game().restore(before);
    assertThat(Situation.inside(game).panel().line()).hasToString("Pressure is rising here");
  }
}
