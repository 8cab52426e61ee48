package flatshade.freescape.styles.modern;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Sight;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Style;
import flatshade.freescape.core.Verb;
import org.jspecify.annotations.Nullable;

/**
 * The smooth style. In its commands {@code moveX} is a sidestep to the right and {@code moveZ} is
 * forwards; {@code aimX} turns right and {@code aimY} looks down, both by so many {@link
 * #AIM_PER_DEGREE}ths of a degree in this tick. Its buttons are fire, use, rise, lower, the U-turn,
 * levelling the view and the title's verbs.
 */
public final class Modern implements Style {
  public static final int AIM_PER_DEGREE = 100;
  public static final double STEEPEST_PITCH = 90;

  /** A shot hits a line or a sensor within one and a half of the original's pixels. */
  private static final double SHOT_SPREAD = 1.5 / 158.5;

  private static final double SHOT_RANGE = 100_000;
  private static final int TICKS_BETWEEN_SHOTS = 10;

  /** Slow enough that an ordinary click never throws a switch twice. */
  private static final int TICKS_BETWEEN_HELD_SHOTS = 25;

  /** Cells by which a sensor may be sunk into its gun and still see out. */
  private static final double SENSOR_RECESS = 0.05;

  private final Simulation simulation;
  private final Player player;
  private final Motion motion;
  @Cache private final Hit hit = new Hit();
  @Cache private @Nullable Sight sight;
  @Cache private int sightArea;
  private int held;
  private int sinceShot = TICKS_BETWEEN_HELD_SHOTS;
  private boolean shotWanted;

  public Modern(Simulation simulation) {
    this.simulation = simulation;
    player = simulation.player();
    motion = new Motion(simulation);
  }

  /** Puts the player on whatever is under a point, or in the jet at the point. Runs no script. */
  public static void standBelow(Simulation simulation, double x, double y, double z, double yaw) {
    Player player = simulation.player();
    Body body = new Body(Player.RADIUS, 1).moveTo(x, y - 0.5, z);
    Surroundings surroundings = new Surroundings(simulation.state().present());
    surroundings.fly(body, 0, 0, 0);
    if (!player.flying()) {
      surroundings.walk(body, 0, 0, 0);
    }
    simulation.travel().jumpTo(simulation.state().area().id());
    player.moveTo(body.x, body.y + player.bodyHeight() - 0.5, body.z);
    player.face(yaw, 0, 0);
  }

  public Hazard hazard() {
    return simulation.takesInput() ? motion.hazard() : Hazard.NONE;
  }

  /** Classic can look past the vertical, and roll; here that becomes the same view upright. */
  @Override
  public void begin() {
    double pitch = Angle.signed(player.pitch());
    boolean over = Math.abs(pitch) > STEEPEST_PITCH;
    player.face(player.yaw() + (over ? 180 : 0), over ? 180 - pitch : pitch, 0);
    motion.stop();
  }

  @Override
  public void control(Command command) {
    int pressed = simulation.rules().translate(command.buttons() & ~held);
    held = command.buttons();
    double about = has(pressed, PlayerAction.U_TURN) ? 180 : 0;
    double pitch = Angle.signed(player.pitch()) + (double) command.aimY() / AIM_PER_DEGREE;
    player.face(
        player.yaw() + (double) command.aimX() / AIM_PER_DEGREE + about,
        has(pressed, PlayerAction.LOOK_LEVEL)
            ? 0
            : Numbers.clamp(pitch, -STEEPEST_PITCH, STEEPEST_PITCH),
        player.roll());
    act(pressed);
    if (simulation.takesInput()) {
      double up = (has(held, PlayerAction.RISE) ? 1 : 0) - (has(held, PlayerAction.LOWER) ? 1 : 0);
      motion.move(share(command.moveX()), share(command.moveZ()), up);
    }
  }

  @Override
  public void drop() {
    motion.drop();
  }

  /** What a shot would hit now. */
  @Nullable LiveItem target() {
    LiveItem item = ahead(SHOT_SPREAD);
    boolean unseen =
        item != null && item.item() instanceof Sensor && !simulation.sensors().watching(item);
    return unseen ? ahead(-1) : item;
  }

  @Override
  public boolean sees(LiveItem sensor) {
    Point at = sensor.position();
    double dx = Point.inCells(at.x()) - player.x();
    double dy = Point.inCells(at.y()) - player.y();
    double dz = Point.inCells(at.z()) - player.z();
    return !sight().cast(player.x(), player.y(), player.z(), dx, dy, dz, -1, hit)
        || (1 - hit.fraction) * Numbers.length(dx, dy, dz) < SENSOR_RECESS;
  }

  @Override
  public void sync(Ledger ledger) {
    held = ledger.number("held", held);
    sinceShot = ledger.count("since-shot", sinceShot);
    shotWanted = ledger.flag("shot-wanted", shotWanted);
    motion.sync(ledger);
  }

  private void act(int pressed) {
    sinceShot = Math.min(sinceShot + 1, TICKS_BETWEEN_HELD_SHOTS);
    shotWanted |=
        has(pressed, PlayerAction.FIRE)
            || (has(held, PlayerAction.FIRE) && sinceShot == TICKS_BETWEEN_HELD_SHOTS);
    Verb verb = simulation.title().verbAmong(pressed);
    if (verb != null) {
      simulation.perform(verb);
    } else if (has(pressed, PlayerAction.USE)) {
      simulation.use(target());
    } else if (has(pressed, PlayerAction.RISE) != has(pressed, PlayerAction.LOWER)
        && !player.flying()) {
      motion.changeLevel(has(pressed, PlayerAction.RISE) ? 1 : -1);
    } else if (shotWanted && sinceShot >= TICKS_BETWEEN_SHOTS) {
      shotWanted = false;
      sinceShot = 0;
      simulation.shoot(target());
    }
  }

  /** A spread below zero passes every line and sensor. */
  private @Nullable LiveItem ahead(double spread) {
    double level = SHOT_RANGE * Angle.cos(player.pitch());
    double dx = level * Angle.sin(player.yaw());
    double dy = -SHOT_RANGE * Angle.sin(player.pitch());
    double dz = level * Angle.cos(player.yaw());
    return sight().cast(player.x(), player.y(), player.z(), dx, dy, dz, spread, hit)
        ? hit.item()
        : null;
  }

  private Sight sight() {
    if (sight == null || sightArea != simulation.state().area().id()) {
      sight = new Sight(simulation.state().present());
      sightArea = simulation.state().area().id();
    }
    return sight;
  }

  private static boolean has(int buttons, PlayerAction action) {
    return (buttons & action.bit()) != 0;
  }

  private static double share(int axis) {
    return (double) Numbers.clamp(axis, -Command.FULL, Command.FULL) / Command.FULL;
  }
}
