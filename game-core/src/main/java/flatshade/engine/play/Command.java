package flatshade.engine.play;

/**
 * One tick of intent, from a player, a bot or a replay: the only thing that changes a game. It is
 * all ints, so that what is played live is exactly what is recorded.
 *
 * @param moveX movement from {@code -FULL} to {@code FULL}
 * @param moveZ the same, on the other axis
 * @param aimX where the sender aims or looks; each game gives the unit
 * @param aimY the same, on the other axis
 * @param buttons a bit for each button that is down; each game names its own
 * @param argument which recipe, order or choice a button means
 */
public record Command(int moveX, int moveZ, int aimX, int aimY, int buttons, int argument) {
  /** A stick pushed all the way. */
  public static final int FULL = 127;

  public static final Command IDLE = new Command(0, 0, 0, 0, 0, 0);

  public static Command move(int moveX, int moveZ) {
    return new Command(moveX, moveZ, 0, 0, 0, 0);
  }

  public static Command press(int buttons) {
    return new Command(0, 0, 0, 0, buttons, 0);
  }

  public Command aiming(int x, int y) {
    return new Command(moveX, moveZ, x, y, buttons, argument);
  }

  public Command pressing(int more) {
    return new Command(moveX, moveZ, aimX, aimY, buttons | more, argument);
  }

  public Command choosing(int choice) {
    return new Command(moveX, moveZ, aimX, aimY, buttons, choice);
  }

  public boolean has(int button) {
    return (buttons & button) != 0;
  }
}
