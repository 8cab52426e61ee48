package flatshade.freescape.core;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;

/**
 * The player: a point, the eye, on top of a column of cells. Lengths are in cells and angles in
 * degrees, from 0 up to 360. Positive pitch looks down; positive roll turns the picture clockwise.
 */
public final class Player {
  /** The most energy or shield. */
  public static final int FULL = 63;

  /** What three bytes hold. Most games keep one bit of them for a sign. */
  public static final int MOST_SCORE = (1 << 24) - 1;

  /** As near as the original lets the eye come to a wall. */
  public static final double RADIUS = 10.0 / Point.CELL;

  private static final double FARTHEST = 100_000;

  private final WorldState state;
  private final Title title;
  private final WorldSettings settings;

  private double x;
  private double y;
  private double z;
  private double yaw;
  private double pitch;
  private double roll;
  private int level;
  private int step;
  private int turn;

  boolean flying;
  int energy = FULL;
  int shield = FULL;
  int score;

  Player(WorldState state, Title title, WorldSettings settings) {
    this.state = state;
    this.title = title;
    this.settings = settings;
    level = settings.startLevel();
    step = settings.startStep();
    turn = settings.startTurn();
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }

  public double yaw() {
    return yaw;
  }

  public double pitch() {
    return pitch;
  }

  public double roll() {
    return roll;
  }

  /** Puts the eye at a point, with no test. */
  public void moveTo(double x, double y, double z) {
    this.x = within(x);
    this.y = within(y);
    this.z = within(z);
  }

  public void face(double yaw, double pitch, double roll) {
    this.yaw = Angle.wrap(within(yaw));
    this.pitch = Angle.wrap(within(pitch));
    this.roll = Angle.wrap(within(roll));
  }

  /** From 1 to {@link WorldSettings#highestLevel}. */
  public int level() {
    return level;
  }

  /** Changes the level alone; the style moves the eye to match. */
  public void setLevel(int level) {
    this.level = Numbers.clamp(level, 1, settings.highestLevel());
  }

  /** In cells. The eye is half a cell below the top. */
  public int bodyHeight() {
    return flying ? 1 : level * state.area().scale();
  }

  /** The height of the surface that the player would be standing on. */
  public double feet() {
    return y + 0.5 - bodyHeight();
  }

  /**
   * Gives a body the player's place and height: in the jet, a small cube round the eye; otherwise,
   * down from that to the floor.
   */
  public void fit(Body body) {
    double bottom = flying ? y - RADIUS : feet();
    body.height = y + RADIUS - bottom;
    body.moveTo(x, bottom, z);
  }

  public int climbLimit() {
    return settings.climb() * state.area().scale();
  }

  public int fallLimit() {
    return settings.fall() * state.area().scale();
  }

  /** An index into {@link Title#steps}. */
  public int step() {
    return step;
  }

  public void changeStep(int by) {
    step = Numbers.clamp(step + by, 0, title.steps().size() - 1);
  }

  /** In degrees. */
  public int turnSize() {
    return title.turns().get(turn);
  }

  public void changeTurn(int by) {
    turn = Numbers.clamp(turn + by, 0, title.turns().size() - 1);
  }

  public boolean flying() {
    return flying;
  }

  public int energy() {
    return energy;
  }

  /** Whatever the game counts harm against. */
  public int shield() {
    return shield;
  }

  public int score() {
    return score;
  }

  void sync(Ledger ledger) {
    moveTo(ledger.exact("x", x), ledger.exact("y", y), ledger.exact("z", z));
    face(ledger.exact("yaw", yaw), ledger.exact("pitch", pitch), ledger.exact("roll", roll));
    level = ledger.entry("level", level, 1, settings.highestLevel());
    step = ledger.entry("step", step, 0, title.steps().size() - 1);
    turn = ledger.entry("turn", turn, 0, title.turns().size() - 1);
    flying = ledger.flag("flying", flying);
    energy = ledger.entry("energy", energy, 0, FULL);
    shield = ledger.entry("shield", shield, 0, FULL);
    score = ledger.entry("score", score, 0, MOST_SCORE);
  }

  /** Keeps out what no arithmetic could follow, such as NaN from a damaged save. */
  private static double within(double value) {
    return Double.isNaN(value) ? 0 : Numbers.clamp(value, -FARTHEST, FARTHEST);
  }
}
