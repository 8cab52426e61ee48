package flatshade.stackmates.ai;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A person and their team-mates, against a team that stands still. */
final class Drill {
  /** Home is an island that ends at x = 0. The rival's is far to the north. */
  private static final String ARENA =
      """
      flatshade 1
      rules stackmates
      variable clock
      area drill {
        box at -24 -1 -10 size 24 1 20 colour grey
        marker base 1 at -20 0 0 facing east
        marker pad 1 at -14 0 -5
        marker drop 1 at -12 0 3
        box at -24 -1 30 size 24 1 14 colour grey
        marker base 2 at -20 0 38 facing east
        marker pad 2 at -12 0 34
        marker drop 2 at -8 0 40
        %s
      }
      """;

  private static final double ORDER_RANGE = 19;

  final Stackmates game;
  final Match match;
  final Team team;
  final Unit person;
  final Unit mate;

  Drill(String more) {
    game =
        Stackmates.start(
            Setup.EMPTY.with("teams", "you,idle"),
            WorldText.parse("drill.world", ARENA.formatted(more)));
    match = game.match();
    team = match.teams.get(0);
    person = team.units.get(0);
    mate = team.units.get(1);
  }

  /** The arena's one variable. */
  int clock() {
    return IntStream.range(0, WorldState.SLOTS).map(match.world()::variable).sum();
  }

  Pad pad() {
    return match.pads.get(0);
  }

  /** Sends a command for one tick, and then lets go. */
  void tap(Command command) {
    game.tick(List.of(command));
    game.tick(List.of());
  }

  void order(Order.Kind kind, double x, double z) {
    Command order = Command.press(Controls.ORDER).choosing(Controls.order(kind, true));
    tap(Controls.aimAt(order, person, x, z));
  }

  void orderBuild(Recipe recipe) {
    tap(Command.press(Controls.ORDER).choosing(Controls.orderBuild(recipe, true)));
  }

  /** Plays until something is so, and says whether it came to be in time. */
  boolean within(int seconds, BooleanSupplier done) {
    for (int i = 0; i < seconds * Match.TICKS_PER_SECOND && !done.getAsBoolean(); i++) {
      game.tick(List.of());
    }
    return done.getAsBoolean();
  }

  /** Orders the team-mate to a point, and says whether it gets there in time. */
  boolean sends(double x, double y, double z, int seconds) {
    walkTo(x, z, ORDER_RANGE);
    order(Order.Kind.HOLD, x, z);
    return within(seconds, () -> mate.distanceTo(x, z) < 1 && Math.abs(mate.y - y) < 0.1);
  }

  /** Puts the person on a floor, and says whether the team-mate follows them there in time. */
  boolean leadsTo(double x, double y, double z, int seconds) {
    person.placeAt(x, y, z);
    match.grid.file(person);
    match.referee().order(mate, Order.follow(person));
    return within(
        seconds, () -> mate.distanceTo(x, z) < 4 && Math.abs(mate.y - y) < 1 && mate.grounded);
  }

  /** Walks the person straight towards a point. */
  void walkTo(double x, double z, double range) {
    for (int i = 0; i < 10 * Match.TICKS_PER_SECOND && person.distanceTo(x, z) > range; i++) {
      double scale = Command.FULL / person.distanceTo(x, z);
      game.tick(
          List.of(Command.move((int) ((x - person.x) * scale), (int) ((z - person.z) * scale))));
    }
  }

  /** Has the person fetch a crate and stack it on a column. */
  void stack(int column) {
    within(10, () -> match.crates.stream().anyMatch(Drill::isLoose));
    Crate crate = match.crates.stream().filter(Drill::isLoose).findFirst().orElseThrow();
    walkTo(crate.x, crate.z, 1.4);
    tap(Controls.aimAt(Command.press(Controls.ACT), person, crate.x, crate.z));
    walkTo(pad().x, pad().z, 2.6);
    Command act = Command.press(Controls.ACT);
    tap(Controls.aimAt(act, person, pad().slotX(column), pad().slotZ(column)));
  }

  private static boolean isLoose(Crate crate) {
    return crate.state == Load.State.LOOSE && crate.z < 10;
  }
}
