package flatshade.web.editor.work;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.check.WorldCheck;
import flatshade.engine.check.Finding;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.stackmates.Library;
import flatshade.stackmates.Tournament;
import org.junit.jupiter.api.Test;

class BotTrialTest {
  @Test
  void aTrialIsTheMatchThatTheJarWouldPlay() {
    Setup setup = Setup.EMPTY.with("teams", "hard,hard").with("seconds", 20);
    World world = Library.worldFor(setup);
    BotTrial.Game game = new BotTrial(world, setup).play(3);
    Tournament.Result jar = new Tournament(setup.with("seed", 3), world).play(1);
    assertThat(game.winners().contains(0)).isEqualTo(jar.seatWins().get(0) == 1);
    assertThat(game.stuckShare()).isEqualTo(jar.stuckShare());
    assertThat(game.seconds()).isEqualTo(jar.ticks() / 60);
    assertThat(game.walks()).extracting(BotTrial.Walk::seat).contains(0, 1);
  }

  @Test
  void aPadBeyondAWallComesWithHowFarATrooperGets() {
    String text =
        """
        flatshade 1; rules stackmates
        area yard {
          box at -20 -1 -10 size 40 1 20
          box at 10 0 -10 size 1 5 20
          marker base 1 at -15 0 0; marker drop 1 at -15 0 6; marker pad 1 at 15 0 0
          marker base 2 at 0 0 0; marker drop 2 at 0 0 6; marker pad 2 at 0 0 -6
        }""";
    Finding pad = WorldCheck.of("w", text).all().get(0);
    assertThat(pad.place()).isEqualTo(Point.cells(15, 0, 0));
    assertThat(Point.inCells(pad.reached().x())).isBetween(9.0, 10.0);
  }
}
