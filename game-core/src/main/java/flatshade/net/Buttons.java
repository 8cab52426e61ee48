package flatshade.net;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;

/**
 * All that a room knows of a game's commands.
 *
 * @param join takes a seat back from its bot; from the seat after the last, it adds a seat to the
 *     team in the argument
 * @param leave hands a seat to a bot
 */
public record Buttons(int join, int leave) {
  public static final Buttons NONE = new Buttons(0, 0);

  public static final int ALL = 0xFFFF;
  public static final int FURTHEST_AIM = Short.MAX_VALUE;
  public static final int LARGEST_ARGUMENT = (1 << 20) - 1;

  /** A command as a page may give it: each field in range, and neither of the room's buttons. */
  public Command clamp(Command command) {
    return new Command(
        Numbers.clamp(command.moveX(), -Command.FULL, Command.FULL),
        Numbers.clamp(command.moveZ(), -Command.FULL, Command.FULL),
        Numbers.clamp(command.aimX(), -FURTHEST_AIM, FURTHEST_AIM),
        Numbers.clamp(command.aimY(), -FURTHEST_AIM, FURTHEST_AIM),
        command.buttons() & ALL & ~join & ~leave,
        Numbers.clamp(command.argument(), 0, LARGEST_ARGUMENT));
  }
}
