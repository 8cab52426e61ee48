package flatshade.web.freescape.controls;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.games.driller.Driller;
import flatshade.web.dom.Stage;
import flatshade.web.freescape.play.GameView;
import flatshade.web.input.Device;
import flatshade.web.input.Scheme;
import flatshade.web.shell.Host;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the controls into each tick's command, for whichever style is in use. */
public final class Steering {
  private static final double CREEP = 0.25;
  private static final List<Command> IDLE = List.of(Command.IDLE);

  public final Look look;

  private final Host host;
  private final Device device;
  private final Buttons buttons;
  private final TouchLayout touch;
  private final Clicks clicks;
  private final OriginalKeys originalKeys;
  private final Setting keyLayout;
  private List<Command> last = IDLE;
  private boolean classic;
  private boolean switchWanted;
  private boolean firing;
  private int stepWay = -1;
  private int turnWay = -1;

  /** A click on the picture, unlike a drag across it, also runs {@code clicked}. */
  public Steering(Host host, Stage stage, Buttons buttons, Runnable clicked) {
    this.host = host;
    this.buttons = buttons;
    device = host.controls().anyone();
    keyLayout =
        host.settings()
            .choice(
                "classic-keys",
                Message.of("freescape.settings.classic-keys"),
                Option.list("freescape.settings.classic-keys.", "wasd", "original"),
                0);
    buttons.creep.toggledBy(
        host.settings().toggle("creep", Message.of("freescape.settings.creep"), false));
    look = new Look(host, buttons);
    originalKeys = new OriginalKeys(stage);
    clicks = new Clicks(stage, clicked);
    touch = new TouchLayout(host.controls().touch(), buttons, host.words());
  }

  /** The map's key depends on the layout in use. */
  public void onMap(Runnable open) {
    buttons.map.onPress(() -> runIf(!usesOriginalKeys(), open));
    originalKeys.onInformation(() -> runIf(usesOriginalKeys(), open));
  }

  private static void runIf(boolean wanted, Runnable action) {
    if (wanted) {
      action.run();
    }
  }

  /** Call when the game, its style or its area changes, or the inspector opens or closes. */
  public void fit(@Nullable GameView view, boolean inspecting) {
    classic = view != null && view.classic() != null;
    if (view != null) {
      touch.fit(view);
      originalKeys.fit(view.simulation);
    }
    host.controls().pointer().wantLock(view != null && !classic && !inspecting);
  }

  /** Call before each frame, with the game if it is the player's view that looking turns. */
  public void frame(@Nullable GameView view, double seconds) {
    look.gather(seconds);
    if (view != null && (classic || !view.simulation.takesInput())) {
      look.forget();
    }
    if (host.paused()) {
      originalKeys.forget();
    }
  }

  public void switchStyle() {
    switchWanted = true;
  }

  public boolean usesOriginalKeys() {
    return classic && keyLayout.on() && device.scheme() == Scheme.KEYBOARD;
  }

  /** While inspecting, a click picks an object, so only a key fires. */
  public List<Command> commands(GameView view, boolean inspecting) {
    boolean picking = clicks.pressed() && inspecting;
    firing = device.held(buttons.fire) && !picking;
    look.gatherPointer();
    int original = originalKeys.take();
    int switching = when(switchWanted, PlayerAction.SWITCH_STYLE);
    switchWanted = false;
    if (view.classic() == null) {
      return modern(view, switching);
    }
    look.forget();
    view.rig.cancel();
    int pressed = usesOriginalKeys() ? original : classic(view);
    return list(0, 0, 0, 0, pressed | switching);
  }

  private List<Command> modern(GameView view, int switching) {
    double pace = Command.FULL * (device.held(buttons.creep) ? CREEP : 1);
    boolean outlined = view.rig.outline() != null;
    // Drilling takes separate presses, but resting lasts while the key is held.
    boolean use =
        view.simulation.title().has(Driller.DRILL)
            ? device.pressed(buttons.use)
            : device.held(buttons.use);
    int rig =
        view.simulation.takesInput() ? view.rig.take(use, device.pressed(buttons.collect)) : 0;
    if (!outlined && view.rig.outline() != null) {
      look.glideDown(view.rig.degreesOutOfView());
    } else if (outlined && view.rig.outline() == null) {
      look.glideDown(Math.min(0, -Angle.signed(view.simulation.player().pitch())));
    }
    return list(
        Numbers.round(pace * device.axis(buttons.left, buttons.right)),
        Numbers.round(pace * device.axis(buttons.back, buttons.forward)),
        look.takeRight(),
        look.takeDown(),
        shared(view) | rig | switching);
  }

  private int shared(GameView view) {
    int stance =
        GaitButtons.apply(view.simulation)
            ? GaitButtons.take(device, buttons, view.simulation)
            : when(device.held(buttons.rise), PlayerAction.RISE)
                | when(device.held(buttons.lower), PlayerAction.LOWER);
    return when(firing, PlayerAction.FIRE)
        | stance
        | when(device.held(buttons.turnAbout), PlayerAction.U_TURN);
  }

  private int classic(GameView view) {
    int use =
        view.simulation.title().has(Driller.DRILL) ? Driller.DRILL.bit() : PlayerAction.USE.bit();
    return shared(view)
        | sizes(view)
        | when(device.held(buttons.forward), PlayerAction.FORWARD)
        | when(device.held(buttons.back), PlayerAction.BACK)
        | when(device.held(buttons.left) || device.held(buttons.turnLeft), PlayerAction.LEFT)
        | when(device.held(buttons.right) || device.held(buttons.turnRight), PlayerAction.RIGHT)
        | when(device.held(buttons.lookUp), PlayerAction.LOOK_UP)
        | when(device.held(buttons.lookDown), PlayerAction.LOOK_DOWN)
        | when(device.held(buttons.rollLeft), PlayerAction.ROLL_LEFT)
        | when(device.held(buttons.rollRight), PlayerAction.ROLL_RIGHT)
        | when(device.held(buttons.aim), PlayerAction.AIM)
        | when(device.held(buttons.sights), PlayerAction.SIGHTS)
        | (device.held(buttons.use) ? use : 0)
        | (device.held(buttons.collect) ? Driller.COLLECT.bit() : 0);
  }

  /** One button runs through the sizes, down to the smallest and back up to the largest. */
  private int sizes(GameView view) {
    Player player = view.simulation.player();
    List<Integer> turns = view.simulation.title().turns();
    stepWay = way(stepWay, player.step(), view.simulation.title().steps().size());
    turnWay = way(turnWay, turns.indexOf(player.turnSize()), turns.size());
    PlayerAction step = stepWay > 0 ? PlayerAction.LARGER_STEP : PlayerAction.SMALLER_STEP;
    PlayerAction turn = turnWay > 0 ? PlayerAction.LARGER_TURN : PlayerAction.SMALLER_TURN;
    return when(device.pressed(buttons.stepSize), step)
        | when(device.pressed(buttons.turnSize), turn);
  }

  private static int way(int way, int index, int count) {
    return index == 0 ? 1 : index == count - 1 ? -1 : way;
  }

  private static int when(boolean down, PlayerAction action) {
    return down ? action.bit() : 0;
  }

  /** Most ticks repeat the one before, and so need no new objects. */
  private List<Command> list(int moveX, int moveZ, int aimX, int aimY, int pressed) {
    Command before = last.get(0);
    if (before.moveX() != moveX
        || before.moveZ() != moveZ
        || before.aimX() != aimX
        || before.aimY() != aimY
        || before.buttons() != pressed) {
      last = List.of(new Command(moveX, moveZ, aimX, aimY, pressed, 0));
    }
    return last;
  }
}
