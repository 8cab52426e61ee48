package flatshade.freescape.styles.modern;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Verb;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** Plays a game in the modern style through its commands alone, and records them. */
public final class Driver {
  public static final Command FORWARD = Command.move(0, Command.FULL);

  public final FreescapeGame game;
  public final Simulation simulation;
  public final Player player;
  public final Replay replay;

  public Driver(World world, Setup setup) {
    game = FreescapeGame.start(setup, world);
    simulation = game.simulation();
    player = simulation.player();
    replay = new Replay(game.rules(), setup);
  }

  /** Starts in an area with a floor, at 20.5, 20.5 and facing north, among these objects. */
  public static Driver among(String objects) {
    return new Driver(yard(objects), Setup.EMPTY);
  }

  /** The objects may close the area's brace and go on to other areas, leaving the last one open. */
  public static World yard(String objects) {
    return WorldText.parse(
        "yard.world",
        """
        flatshade 1
        rules driller
        area yard {
          gas 20 40 10
          entrance start at 20 1 20 facing north
          box floor at 0 0 0 size 127 1 127 colour grey
        """
            + objects
            + "\n}");
  }

  public Modern style() {
    return (Modern) game.style();
  }

  public int area() {
    return simulation.state().area().id();
  }

  public LiveItem item(String name) {
    return Objects.requireNonNull(
        simulation.state().find(0, simulation.state().area().named(name).get(0).id()));
  }

  public Driver tick(Command command) {
    replay.add(List.of(command));
    game.tick(List.of(command));
    return this;
  }

  public Driver hold(Command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
      tick(command);
    }
    return this;
  }

  /** Says whether the condition came true within so many ticks. */
  public boolean holdUntil(Command command, int ticks, BooleanSupplier condition) {
    for (int i = 0; i < ticks && !condition.getAsBoolean(); i++) {
      tick(command);
    }
    return condition.getAsBoolean();
  }

  /** Presses and lets go, and waits for the shot or script that follows. */
  public Driver press(PlayerAction action) {
    return press(action.bit());
  }

  public Driver press(Verb verb) {
    return press(verb.bit());
  }

  private Driver press(int button) {
    finishScripts();
    tick(Command.press(button)).finishScripts();
    return hold(Command.IDLE, button == PlayerAction.FIRE.bit() ? 9 : 1).finishScripts();
  }

  public Driver finishScripts() {
    while (simulation.busy()) {
      tick(Command.IDLE);
    }
    return this;
  }

  public Driver face(double yaw, double pitch) {
    return tick(towards(Command.IDLE, yaw, pitch));
  }

  /** The same command, with the turn that ends in these angles. */
  public Command towards(Command command, double yaw, double pitch) {
    return command.aiming(
        Numbers.round(Angle.signed(yaw - player.yaw()) * Modern.AIM_PER_DEGREE),
        Numbers.round(Angle.signed(pitch - player.pitch()) * Modern.AIM_PER_DEGREE));
  }
}
