package flatshade.freescape.classic;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.play.StateHash;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.rules.Action;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.Style;
import flatshade.freescape.rules.panel.Sounds;
import org.jspecify.annotations.Nullable;

/**
 * The original's way of playing: each key is one step or turn, and a held key repeats.
 *
 * <p>A command's buttons are {@link Action}s. Its {@code moveZ} stands for forward and back, and
 * {@code moveX} for turning. Its {@code aimX} and {@code aimY}, unless both are 0, put the sights
 * on that column and row, counted from 1.
 */
public final class Classic implements Style {
  /** The original repeats a key at its frame rate; this is about its best. */
  private static final int REPEAT_TICKS = 12;

  private static final int STICK_THRESHOLD = Command.FULL / 2;
  private static final int FIRST_UNUSED_BIT = Action.SWITCH_STYLE.bit();
  private static final int STEERING =
      Action.FORWARD.bit() | Action.BACK.bit() | Action.LEFT.bit() | Action.RIGHT.bit();

  /** Every action up to the U-turn moves or turns the player, apart from the two turn sizes. */
  private static final int MOVES =
      (2 * Action.U_TURN.bit() - 1) & ~(Action.LARGER_TURN.bit() | Action.SMALLER_TURN.bit());

  private static final int REPEATING = MOVES | Action.FIRE.bit();

  private final Action[] actions = Action.values();
  private final Expedition expedition;
  private final Player player;
  private final Stepper stepper;
  private final Picture picture;

  private int sightsColumn;
  private int sightsRow;
  private boolean sightsShown = true;
  private boolean aiming;
  private int held;
  private int untilRepeat;
  private int settledRevision;

  public Classic(Expedition expedition) {
    this.expedition = expedition;
    player = expedition.player();
    stepper = new Stepper(expedition);
    picture = new Picture(expedition);
    centreSights();
  }

  public Expedition expedition() {
    return expedition;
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

  /** Whether the four movement keys are moving the sights. */
  public boolean aiming() {
    return aiming;
  }

  /** What the last pass touched, shot or used. */
  public @Nullable LiveItem touched() {
    return stepper.touched;
  }

  public void aimAt(int column, int row) {
    sightsColumn = Numbers.clamp(column, 0, picture.width() - 1);
    sightsRow = Numbers.clamp(row, 0, picture.height() - 1);
  }

  void centreSights() {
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
        (command.buttons() & (FIRST_UNUSED_BIT - 1))
            | stick(command.moveZ(), Action.BACK, Action.FORWARD)
            | stick(command.moveX(), Action.LEFT, Action.RIGHT);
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

  private static int stick(int deflection, Action negative, Action positive) {
    if (deflection > STICK_THRESHOLD) {
      return positive.bit();
    }
    return deflection < -STICK_THRESHOLD ? negative.bit() : 0;
  }

  /** Makes one pass with these {@link Action#bit}s held. Its scripts may then be paused. */
  public void press(int keys) {
    stepper.touched = null;
    stepper.blocked = false;
    if (!expedition.takesInput()) {
      return;
    }
    boolean firing = (keys & Action.FIRE.bit()) != 0 && sightsShown;
    boolean using = (keys & Action.USE.bit()) != 0;
    // A shot goes into the frame that the player was looking at, before any move.
    LiveItem target = firing || using ? picture().itemAt(sightsColumn, sightsRow) : null;
    boolean moving = (keys & MOVES & ~(aiming ? STEERING : 0)) != 0;
    for (Action action : actions) {
      if ((keys & action.bit()) != 0) {
        perform(action);
      }
    }
    if (firing) {
      stepper.touched = target;
      expedition.shoot(target);
    } else if (using) {
      stepper.touched = target;
      expedition.use(target);
    } else if (moving) {
      expedition.moved(stepper.touched, stepper.blocked);
    } else if ((keys & Action.DRILL.bit()) != 0) {
      expedition.drill();
    } else if ((keys & Action.COLLECT.bit()) != 0) {
      expedition.collect();
    }
  }

  /** In games played on foot, a floor that goes drops the player at once. */
  void fallIfUnsupported() {
    int revision = expedition.state().revision();
    if (expedition.title().onFoot() && expedition.takesInput() && revision != settledRevision) {
      settledRevision = revision;
      if (stepper.fall()) {
        expedition.moved(stepper.touched, false);
      }
    }
  }

  private void perform(Action action) {
    int turn = player.turnSize();
    if (aiming && (action.bit() & STEERING) != 0) {
      int right = action == Action.RIGHT ? 1 : action == Action.LEFT ? -1 : 0;
      int down = action == Action.BACK ? 1 : action == Action.FORWARD ? -1 : 0;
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
        expedition.panel().sound(Sounds.BUMP);
      }
      case FIRE, USE, DRILL, COLLECT, SWITCH_STYLE -> {}
    }
  }

  @Override
  public boolean sees(LiveItem sensor) {
    int[] pixel = picture().pixelOf(sensor);
    return pixel == null
        ? stepper.reaches(sensor.position())
        : sensor.equals(picture.itemAt(pixel[0], pixel[1]));
  }

  @Override
  public void addTo(StateHash hash) {
    hash.add(sightsColumn).add(sightsRow).add(sightsShown).add(aiming).add(held).add(untilRepeat);
  }
}
