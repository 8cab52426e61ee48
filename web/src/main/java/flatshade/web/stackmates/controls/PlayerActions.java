package flatshade.web.stackmates.controls;

import flatshade.web.input.Action;
import flatshade.web.input.Controls;
import flatshade.web.input.Device;
import flatshade.web.input.PadControl;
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
    up = add("up", "Run up", "KeyW", "ArrowUp", PadControl.MOVE_UP).keys("KeyW", "ArrowUp");
    left =
        add("left", "Run left", "KeyA", "ArrowLeft", PadControl.MOVE_LEFT)
            .keys("KeyA", "ArrowLeft");
    down =
        add("down", "Run down", "KeyS", "ArrowDown", PadControl.MOVE_DOWN)
            .keys("KeyS", "ArrowDown");
    right =
        add("right", "Run right", "KeyD", "ArrowRight", PadControl.MOVE_RIGHT)
            .keys("KeyD", "ArrowRight");
    use = add("use", "Lift, stack, drive", "KeyE", "KeyL", PadControl.X);
    kick = add("kick", "Kick", "KeyF", "KeyK", PadControl.B).keys("KeyF", "KeyK", "Mouse2");
    jump = add("jump", "Jump", "Space", "ShiftRight", PadControl.A);
    fire =
        add("fire", "Fire, throw", "KeyC", "KeyJ", PadControl.RT)
            .keys("KeyJ")
            .pad(PadControl.RT, PadControl.RB);
    fireAtPointer = controls.action("point", "Fire at the pointer").keys("Mouse0");
    fire.toggledBy(toggleFire);
    fireAtPointer.toggledBy(toggleFire);
    pick = add("pick", "Change slot or pick", "KeyR", "KeyI", PadControl.Y);
    drop = add("drop", "Drop weapon", "KeyG", "KeyO", PadControl.SELECT);
    switchUnit = add("switch", "Switch unit", "KeyQ", "KeyU", PadControl.LB);
    orders =
        List.of(
            add("follow", "Follow me", "Digit1", "Digit6", PadControl.DOWN),
            add("attack", "Attack", "Digit2", "Digit7", PadControl.UP),
            add("hold", "Hold here", "Digit3", "Digit8", PadControl.LEFT),
            add("build", "Build", "Digit4", "Digit9", PadControl.RIGHT),
            add("free", "At ease", "Digit5", "Digit0", PadControl.LT));
    aimUp = controls.action("aim-up", "Aim up").pad(PadControl.AIM_UP);
    aimLeft = controls.action("aim-left", "Aim left").pad(PadControl.AIM_LEFT);
    aimDown = controls.action("aim-down", "Aim down").pad(PadControl.AIM_DOWN);
    aimRight = controls.action("aim-right", "Aim right").pad(PadControl.AIM_RIGHT);
    layOut(controls.touch());
  }

  /** The name of the stick or keys that run. */
  public String runPrompt(Device device) {
    return switch (device.scheme()) {
      case TOUCH -> "Stick";
      case GAMEPAD -> "L stick";
      default ->
          device.prompt(up) + device.prompt(left) + device.prompt(down) + device.prompt(right);
    };
  }

  /** The left-hand key of a shared keyboard is also the key of a whole one. */
  private Action add(String name, String label, String leftKey, String rightKey, String button) {
    return controls.action(name, label).keys(leftKey).shared(leftKey, rightKey).pad(button);
  }

  private void layOut(Touch touch) {
    touch.stick(left, right, up, down);
    touch.button(fire, "Fire").drags(aimLeft, aimRight, aimUp, aimDown);
    touch.button(use, "Use");
    touch.button(kick, "Kick");
    touch.button(jump, "Jump");
    touch.button(pick, "Pick");
    touch.tap(fireAtPointer);
  }
}
