package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Games;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;

/** A flat yard for a mission's rows, in which only the person moves. */
abstract class InAMission {
  static final int SECOND = Match.TICKS_PER_SECOND;
  static final Command NORTH = Command.move(0, Command.FULL);
  static final String YARD =
      """
      flatshade 1
      rules stackmates
      %s
      area yard {
        box at -20 -1 -20 size 40 1 40 colour grey
        marker base 1 at 0 0 -15; marker pad 1 at 8 0 -15; marker drop 1 at -8 0 -15
        marker base 2 at 0 0 15; marker pad 2 at 8 0 15; marker drop 2 at -8 0 15
        marker spot near at 0 0 -10; marker spot middle at 0 0 0; marker spot aside at 12 0 0
        marker spot plate 1 at 0 0 -6; marker spot plate 1 at 4 0 -6
      }
      """;

  Stackmates game = start("goal survive 1 \"Wait\"", Setup.EMPTY);

  static Stackmates start(String rows, Setup setup) {
    World world = WorldText.parse("mission.world", YARD.formatted("player units 1; " + rows));
    return Games.withoutBots(setup, world);
  }

  void start(String rows) {
    game = start(rows, Setup.EMPTY);
  }

  void play(double seconds, Command command) {
    for (int tick = 0; tick < seconds * SECOND && !game.ended(); tick++) {
      game.tick(List.of(tick % 2 == 0 ? command : Command.move(command.moveX(), command.moveZ())));
    }
  }

  Team team(int index) {
    return game.match().teams.get(index);
  }

  Mission mission() {
    return requireNonNull(game.mission());
  }

  /** Lets bots play the player's side of some rows, to the end. */
  void playOut(String bot, String rows) {
    World world = WorldText.parse("mission.world", YARD.formatted(rows));
    game = Stackmates.start(Setup.EMPTY.with("teams", bot).with("seconds", 120), world);
    game.playOut();
  }

  Unit person() {
    return requireNonNull(game.match().seats.get(0).unit);
  }
}
