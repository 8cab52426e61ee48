package flatshade.stackmates.match;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.world.Point;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Unit;

/**
 * What a {@link Command} means in Stackmates.
 *
 * <p>{@code moveX} and {@code moveZ} run east and north. {@code aimX} and {@code aimY} give the
 * point aimed at, east and north of the unit, in 64ths of a cell; leave both 0 to aim
 * automatically. Only fire and jump do anything by being held: release the others between presses.
 */
public final class Controls {
  /** Shoots, or throws what is carried. */
  public static final int FIRE = 1;

  /** The context action: lift, stack, put down, repair, swap, get in or get out. */
  public static final int ACT = 1 << 1;

  /** Opens a build, breaks a crate or hits an enemy. */
  public static final int KICK = 1 << 2;

  public static final int JUMP = 1 << 3;

  /** Puts down what is carried, or else drops the weapon. */
  public static final int DROP = 1 << 4;

  /**
   * With no argument: moves a snapped crate to the next column, or else changes the pick at the
   * nearest bubble. See also {@link #pickSpecialist}.
   */
  public static final int PICK = 1 << 5;

  /** Not a press: the aim comes from a stick or a finger, and is bent towards a near miss. */
  public static final int ASSIST = 1 << 6;

  /** Seats only: takes over the unit whose id is the argument, or the next one for 0. */
  public static final int SWITCH = 1 << 7;

  /** Seats only; see {@link #order}. */
  public static final int ORDER = 1 << 8;

  /**
   * Seats only: takes back a seat that was left. From the seat after the last, it adds a seat to
   * the team whose index is the argument.
   */
  public static final int JOIN = 1 << 9;

  /** Seats only: hands the seat's unit to a bot. */
  public static final int LEAVE = 1 << 10;

  public static final int ORDER_KIND_BITS = 0b111;
  public static final int ORDER_ALL = 1 << 3;
  public static final int ORDER_RECIPE_SHIFT = 4;

  private Controls() {}

  /** The same command, aimed at a point of the arena. */
  public static Command aimAt(Command command, Entity from, double x, double z) {
    return command.aiming(aimUnits(x - from.x), aimUnits(z - from.z));
  }

  /** Cells as a command's aim. */
  public static int aimUnits(double cells) {
    return Numbers.round(cells * Point.CELL);
  }

  /** The argument of {@link #PICK} that chooses a specialist, by its place among them. */
  public static int pickSpecialist(int index) {
    return 2 * index + 1;
  }

  /** The argument of {@link #PICK} that chooses a vehicle, by its place among them. */
  public static int pickVehicle(int index) {
    return 2 * index + 2;
  }

  /**
   * The argument of {@link #ORDER}. Attack and hold use the command's aim; with none, they mean the
   * nearest enemy and the player's own spot.
   *
   * @param all for every team-mate, rather than the nearest one that has some other order
   */
  public static int order(Order.Kind kind, boolean all) {
    return kind.ordinal() | (all ? ORDER_ALL : 0);
  }

  /** The argument of {@link #ORDER} that has a recipe built, and shows its ghost on the pad. */
  public static int orderBuild(Recipe recipe, boolean all) {
    return order(Order.Kind.BUILD, all) | recipe.ordinal() << ORDER_RECIPE_SHIFT;
  }

  public static boolean aims(Command command) {
    return command.aimX() != 0 || command.aimY() != 0;
  }

  /** Whether the aim is an exact point, as from a mouse or a bot. */
  public static boolean points(Command command) {
    return aims(command) && !command.has(ASSIST);
  }

  public static double aimedX(Unit unit) {
    return unit.x + Point.inCells(unit.command.aimX());
  }

  public static double aimedZ(Unit unit) {
    return unit.z + Point.inCells(unit.command.aimY());
  }
}
