package flatshade.web.freescape.controls;

import flatshade.engine.messages.Message;
import flatshade.web.input.Action;
import flatshade.web.input.Controls;
import flatshade.web.input.PadControl;

/** Everything that a player can do, with its keys and gamepad buttons. */
public final class Buttons {
  public final Action forward;
  public final Action back;
  public final Action left;
  public final Action right;
  public final Action turnLeft;
  public final Action turnRight;
  public final Action lookUp;
  public final Action lookDown;
  public final Action fire;
  public final Action use;
  public final Action collect;
  public final Action rise;
  public final Action lower;
  public final Action crawl;
  public final Action walk;
  public final Action run;
  public final Action creep;
  public final Action turnAbout;
  public final Action tap;
  public final Action map;
  public final Action hint;
  public final Action style;
  public final Action inspect;
  public final Action stepSize;
  public final Action turnSize;
  public final Action aim;
  public final Action sights;
  public final Action rollLeft;
  public final Action rollRight;

  public Buttons(Controls controls) {
    forward = declare(controls, "forward").keys("KeyW").pad(PadControl.MOVE_UP);
    back = declare(controls, "back").keys("KeyS").pad(PadControl.MOVE_DOWN);
    left = declare(controls, "left").keys("KeyA").pad(PadControl.MOVE_LEFT);
    right = declare(controls, "right").keys("KeyD").pad(PadControl.MOVE_RIGHT);
    turnLeft = declare(controls, "turn-left").keys("ArrowLeft").pad(PadControl.AIM_LEFT);
    turnRight = declare(controls, "turn-right").keys("ArrowRight").pad(PadControl.AIM_RIGHT);
    lookUp = declare(controls, "look-up").keys("ArrowUp").pad(PadControl.AIM_UP);
    lookDown = declare(controls, "look-down").keys("ArrowDown").pad(PadControl.AIM_DOWN);
    fire = declare(controls, "fire").keys("Mouse0", "Space").pad(PadControl.RT);
    use = declare(controls, "use").keys("KeyE").pad(PadControl.A);
    collect = declare(controls, "collect").keys("KeyC").pad(PadControl.B);
    rise = declare(controls, "rise").keys("KeyR").pad(PadControl.RB);
    lower = declare(controls, "lower").keys("KeyF").pad(PadControl.LB);
    crawl = declare(controls, "crawl").keys("Digit1");
    walk = declare(controls, "walk").keys("Digit2");
    run = declare(controls, "run").keys("Digit3");
    // Right Shift, held for eight seconds, would open Windows' Filter Keys.
    creep = declare(controls, "creep").keys("ShiftLeft").pad(PadControl.LT);
    turnAbout = declare(controls, "turn-about").keys("KeyU").pad(PadControl.R3);
    tap = declare(controls, "tap");
    map = declare(controls, "map").keys("KeyM").pad(PadControl.Y);
    hint = declare(controls, "hint").keys("KeyH").pad(PadControl.X);
    style = declare(controls, "style").keys("KeyV").pad(PadControl.SELECT);
    inspect = declare(controls, "inspect").keys("Backquote");
    stepSize = declare(controls, "step-size").keys("KeyX").pad(PadControl.UP);
    turnSize = declare(controls, "turn-size").keys("KeyZ").pad(PadControl.DOWN);
    aim = declare(controls, "aim").keys("KeyQ").pad(PadControl.L3);
    sights = declare(controls, "sights").keys("KeyB");
    rollLeft = declare(controls, "roll-left").keys("Comma").pad(PadControl.LEFT);
    rollRight = declare(controls, "roll-right").keys("Period").pad(PadControl.RIGHT);
  }

  private static Action declare(Controls controls, String name) {
    return controls.action(name, Message.of("freescape.controls.action." + name));
  }
}
