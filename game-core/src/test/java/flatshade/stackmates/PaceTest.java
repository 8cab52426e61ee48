package flatshade.stackmates;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PaceTest {
  private static final int LONGEST_TRIP = 6 * Match.TICKS_PER_SECOND;

  static List<String> arenas() {
    return Library.ids(Library.arenas());
  }

  @ParameterizedTest
  @MethodSource("arenas")
  void aTripFromThePadForAHomeCrateAndBackTakesUnderSixSeconds(String arena) {
    Setup setup = Setup.EMPTY.with("arena", arena).with("teams", "you,idle").with("start-size", 1);
    Stackmates game = Stackmates.start(setup);
    Match match = game.match();
    Unit me = requireNonNull(match.seats.get(0).unit);
    Pad pad = requireNonNull(me.team.pad);
    Place zone = match.arena.homes().get(0).drops().get(0);
    for (int crates = 1; crates <= 2; crates++) {
      int start = game.ticks();
      while (Integer.bitCount(pad.slots()) < crates) {
        assertThat(game.ticks() - start).isLessThan(LONGEST_TRIP);
        Prompt prompt = match.action(me);
        boolean carrying = me.carried != null;
        boolean acts =
            carrying ? prompt.pad == pad : prompt.verb == Prompt.Verb.LIFT && prompt.pad == null;
        Command run = carrying ? towards(me, pad.x, pad.z) : towards(me, zone.x(), zone.z());
        game.tick(List.of(run.pressing(acts && game.ticks() % 2 == 0 ? Controls.ACT : 0)));
      }
    }
  }

  private static Command towards(Unit unit, double x, double z) {
    double scale = Command.FULL / unit.distanceTo(x, z);
    return Command.move((int) ((x - unit.x) * scale), (int) ((z - unit.z) * scale));
  }
}
