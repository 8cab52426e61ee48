package flatshade.freescape.styles.classic;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Style;
import flatshade.freescape.core.Verb;
import flatshade.freescape.core.panel.Sounds;
import org.jspecify.annotations.Nullable;

/**
 * The original's way of playing: each key is one step or turn, and a held key repeats.
 *
 * <p>A command's buttons are {@link PlayerAction}s. Its {@code moveZ} stands for forward and back,
 * and {@code moveX} for turning. Its {@code aimX} and {@code aimY}, unless both are 0, put the
 * sights on that column and row, counted from 1.
 */
public final class Classic implements Style {
  /** The original repeats a key at its frame rate; this is about its best. */
  private static final int REPEAT_TICKS = 12;

  private static final int STICK_THRESHOLD = Command.FULL / 2;

  private static final int STEERING =
      PlayerAction.FORWARD.bit()
          | PlayerAction.BACK.bit()
          | PlayerAction.LEFT.bit()
          | PlayerAction.RIGHT.bit();

  /**
   * Levelling and every action up to the U-turn, but for the turn sizes, move or turn the player.
   */
  private static final int MOVES =
      ((2 * PlayerAction.U_TURN.bit() - 1) | PlayerAction.LOOK_LEVEL.bit())
          & ~(PlayerAction.LARGER_TURN.bit() | PlayerAction.SMALLER_TURN.bit());

  private static final int REPEATING = MOVES | PlayerAction.FIRE.bit();

  @Fixed private final PlayerAction[] actions = PlayerAction.values();
  private final Simulation simulation;
  private final Player player;
  @Cache private final StepMotion stepper;
  @Cache private final Picture picture;

  private int sightsColumn;
  private int sightsRow;
  private boolean sightsShown = true;
  private boolean aiming;
  private int held;
  private int untilRepeat;
  private int settledRevision;

  public Classic(Simulation simulation) {
    this.simulation = simulation;
    player = simulation.player();
    stepper = new StepMotion(simulation);
    picture = new Picture(simulation);
    centreSights();
  }

  public Simulation simulation() {
    return simulation;
  }

  /** The view as it is now. */
  public Picture picture() {
    picture.refresh();
    return picture;
  }

  int sightsColumn() {
    return sightsColumn;
  }

  int sightsRow() {
    return sightsRow;
  }

  boolean sightsShown() {
    return sightsShown;
  }

  /** What the last pass touched, shot or used. */
  public @Nullable LiveItem touched() {
    return stepper.touched;
  }

  public void aimAt(int column, int row) {
    sightsColumn = Numbers.clamp(column, 0, picture.width() - 1);
    sightsRow = Numbers.clamp(row, 0, picture.height() - 1);
  }

  public void centreSights() {
    aimAt(picture.width() / 2 - 1, picture.height() / 2);
  }

  @Override
  public void begin() {
    stepper.snap();
    held = 0;
    aiming = false;
    centreSights();
  }

  @Override
  public void control(Command command) {
    if (command.aimX() != 0 || command.aimY() != 0) {
      aimAt(command.aimX() - 1, command.aimY() - 1);
    }
    int keys =
        (command.buttons() & ~PlayerAction.SWITCH_STYLE.bit())
            | stick(command.moveZ(), PlayerAction.BACK, PlayerAction.FORWARD)
            | stick(command.moveX(), PlayerAction.LEFT, PlayerAction.RIGHT);
    int due = keys & ~held;
    held = keys;
    if (--untilRepeat <= 0) {
      due |= keys & REPEATING;
      untilRepeat = 0;
    }
    if (due != 0) {
      untilRepeat = REPEAT_TICKS;
    }
    if (aiming && untilRepeat < REPEAT_TICKS / 2) {
      due |= keys & STEERING;
    }
    if (due != 0) {
      press(due);
    } else {
      fallIfUnsupported();
    }
  }

  private static int stick(int deflection, PlayerAction negative, PlayerAction positive) {
    if (deflection > STICK_THRESHOLD) {
      return positive.bit();
    }
    return deflection < -STICK_THRESHOLD ? negative.bit() : 0;
  }

  /** Makes one pass with these {@link PlayerAction#bit}s held. Its scripts may then be paused. */
  public void press(int buttons) {
    int keys = simulation.rules().translate(buttons);
    stepper.touched = null;
    stepper.blocked = false;
    if (!simulation.takesInput()) {
      return;
    }
    boolean firing = (keys & PlayerAction.FIRE.bit()) != 0 && sightsShown;
    boolean using = (keys & PlayerAction.USE.bit()) != 0;
    // A shot goes into the frame that the player was looking at, before any move.
    LiveItem target = firing || using ? picture().itemAt(sightsColumn, sightsRow) : null;
    boolean moving = (keys & MOVES & ~(aiming ? STEERING : 0)) != 0;
    for (PlayerAction action : actions) {
      if ((keys & action.bit()) != 0) {
        perform(action);
      }
    }
    Verb verb = simulation.title().verbAmong(keys);
    if (firing) {
      stepper.touched = target;
      simulation.shoot(target);
    } else if (using) {
      stepper.touched = target;
      simulation.use(target);
    } else if (moving) {
      simulation.moved(stepper.touched, stepper.blocked);
    } else if (verb != null) {
      simulation.perform(verb);
    }
  }

  /** In games played on foot, a floor that goes drops the player at once. */
  public void fallIfUnsupported() {
    int revision = simulation.state().revision();
    if (simulation.title().onFoot() && simulation.takesInput() && revision != settledRevision) {
      settledRevision = revision;
      stepper.touched = null;
      if (stepper.fall()) {
        simulation.moved(stepper.touched, false);
      }
    }
  }

  @Override
  public void drop() {
    stepper.snap();
    stepper.touched = null;
    if (stepper.fall()) {
      simulation.moved(stepper.touched, false);
    }
  }

  private void perform(PlayerAction action) {
    int turn = player.turnSize();
    if (aiming && (action.bit() & STEERING) != 0) {
      int right = action == PlayerAction.RIGHT ? 1 : action == PlayerAction.LEFT ? -1 : 0;
      int down = action == PlayerAction.BACK ? 1 : action == PlayerAction.FORWARD ? -1 : 0;
      aimAt(sightsColumn + right, sightsRow + down);
      return;
    }
    switch (action) {
      case RISE -> stepper.rise();
      case LOWER -> stepper.lower();
      case FORWARD -> stepper.step(1);
      case BACK -> stepper.step(-1);
      case LEFT -> stepper.turn(-turn, 0, 0);
      case RIGHT -> stepper.turn(turn, 0, 0);
      case LOOK_UP -> stepper.turn(0, -turn, 0);
      case LOOK_DOWN -> stepper.turn(0, turn, 0);
      case ROLL_RIGHT -> stepper.turn(0, 0, turn);
      case ROLL_LEFT -> stepper.turn(0, 0, -turn);
      case U_TURN -> stepper.turnRound();
      case LARGER_TURN -> player.changeTurn(1);
      case SMALLER_TURN -> player.changeTurn(-1);
      case LARGER_STEP -> player.changeStep(1);
      case SMALLER_STEP -> player.changeStep(-1);
      case SIGHTS -> sightsShown = !sightsShown;
      case AIM -> {
        aiming = !aiming;
        centreSights();
        simulation.panel().sound(Sounds.BUMP);
      }
      case LOOK_LEVEL -> player.face(player.yaw(), 0, 0);
      case FIRE, USE, SWITCH_STYLE -> {}
    }
  }

  /** An object fills every cell that it reaches into. */
  @Override
  public double footing(double surface) {
    return -Numbers.floor(0.5 / Point.CELL - surface);
  }

  @Override
  public boolean sees(LiveItem sensor) {
    int[] pixel = picture().pixelOf(sensor);
    return pixel == null
        ? stepper.reaches(sensor.position())
        : sensor.equals(picture.itemAt(pixel[0], pixel[1]));
  }

  @Override
  public void sync(Ledger ledger) {
    sightsColumn = ledger.entry("sights-column", sightsColumn, 0, picture.width() - 1);
    sightsRow = ledger.entry("sights-row", sightsRow, 0, picture.height() - 1);
    sightsShown = ledger.flag("sights-shown", sightsShown);
    aiming = ledger.flag("aiming", aiming);
    held = ledger.number("held", held);
    untilRepeat = ledger.count("until-repeat", untilRepeat);
    int revision = simulation.state().revision();
    settledRevision = ledger.flag("settled", settledRevision == revision) ? revision : -1;
  }
}
