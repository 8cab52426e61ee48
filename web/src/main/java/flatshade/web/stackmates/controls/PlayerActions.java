package flatshade.web.stackmates.controls;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.web.input.Action;
import flatshade.web.input.Controls;
import flatshade.web.input.Device;
import flatshade.web.input.PadControl;
import flatshade.web.input.Scheme;
import flatshade.web.input.Touch;
import flatshade.web.storage.Setting;
import java.util.List;

/** Everything that a player can do, with its default controls on each device. */
public final class PlayerActions {
  public final Action up;
  public final Action left;
  public final Action down;
  public final Action right;
  public final Action use;
  public final Action kick;
  public final Action jump;
  public final Action fire;
  public final Action fireAtPointer;
  public final Action pick;
  public final Action drop;
  public final Action switchUnit;

  /** One for each of {@link Orders#KINDS}. */
  public final List<Action> orders;

  final Action aimUp;
  final Action aimLeft;
  final Action aimDown;
  final Action aimRight;

  private final Controls controls;

  /** Declares the actions. While {@code toggleFire} is on, a press starts or stops firing. */
  public PlayerActions(Controls controls, Setting toggleFire) {
    this.controls = controls;
    up = add("up", "KeyW", "ArrowUp", PadControl.MOVE_UP).keys("KeyW", "ArrowUp");
    left = add("left", "KeyA", "ArrowLeft", PadControl.MOVE_LEFT).keys("KeyA", "ArrowLeft");
    down = add("down", "KeyS", "ArrowDown", PadControl.MOVE_DOWN).keys("KeyS", "ArrowDown");
    right = add("right", "KeyD", "ArrowRight", PadControl.MOVE_RIGHT).keys("KeyD", "ArrowRight");
    use = add("use", "KeyE", "KeyL", PadControl.X);
    kick = add("kick", "KeyF", "KeyK", PadControl.B).keys("KeyF", "KeyK", "Mouse2");
    // Five jumps by Shift would open Windows' Sticky Keys.
    jump = add("jump", "Space", "KeyN", PadControl.A).formerly(Scheme.RIGHT_KEYS, "ShiftRight");
    fire =
        add("fire", "KeyC", "KeyJ", PadControl.RT).keys("KeyJ").pad(PadControl.RT, PadControl.RB);
    fireAtPointer = declare("point").keys("Mouse0");
    fire.toggledBy(toggleFire);
    fireAtPointer.toggledBy(toggleFire);
    pick = add("pick", "KeyR", "KeyI", PadControl.Y);
    drop = add("drop", "KeyG", "KeyO", PadControl.SELECT);
    switchUnit = add("switch", "KeyQ", "KeyU", PadControl.LB);
    orders =
        List.of(
            add("follow", "Digit1", "Digit6", PadControl.DOWN),
            add("attack", "Digit2", "Digit7", PadControl.UP),
            add("hold", "Digit3", "Digit8", PadControl.LEFT),
            add("build", "Digit4", "Digit9", PadControl.RIGHT),
            add("free", "Digit5", "Digit0", PadControl.LT));
    aimUp = declare("aim-up").pad(PadControl.AIM_UP);
    aimLeft = declare("aim-left").pad(PadControl.AIM_LEFT);
    aimDown = declare("aim-down").pad(PadControl.AIM_DOWN);
    aimRight = declare("aim-right").pad(PadControl.AIM_RIGHT);
    layOut(controls.touch(), controls.words());
  }

  /** The name of the stick or keys that run. */
  public String runPrompt(Device device) {
    return device.prompt(up, left, down, right);
  }

  /** The left-hand key of a shared keyboard is also the key of a whole one. */
  private Action add(String name, String leftKey, String rightKey, String button) {
    return declare(name).keys(leftKey).shared(leftKey, rightKey).pad(button);
  }

  private Action declare(String name) {
    return controls.action(name, Message.of("stackmates.controls.action." + name));
  }

  private void layOut(Touch touch, Messages words) {
    touch.stick(left, right, up, down);
    touch
        .button(fire, words.text("stackmates.controls.touch.fire"))
        .drags(aimLeft, aimRight, aimUp, aimDown);
    touch.button(use, words.text("stackmates.controls.touch.use"));
    touch.button(kick, words.text("stackmates.controls.touch.kick"));
    touch.button(jump, words.text("stackmates.controls.touch.jump"));
    touch.button(pick, words.text("stackmates.controls.touch.pick"));
    touch.tap(fireAtPointer);
  }
}
