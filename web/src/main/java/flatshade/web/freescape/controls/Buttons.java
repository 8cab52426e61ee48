package flatshade.web.freescape.controls;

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
    forward = controls.action("forward", "Forward").keys("KeyW").pad(PadControl.MOVE_UP);
    back = controls.action("back", "Back").keys("KeyS").pad(PadControl.MOVE_DOWN);
    left = controls.action("left", "Step left").keys("KeyA").pad(PadControl.MOVE_LEFT);
    right = controls.action("right", "Step right").keys("KeyD").pad(PadControl.MOVE_RIGHT);
    turnLeft = controls.action("turn-left", "Turn left").keys("ArrowLeft").pad(PadControl.AIM_LEFT);
    turnRight =
        controls.action("turn-right", "Turn right").keys("ArrowRight").pad(PadControl.AIM_RIGHT);
    lookUp = controls.action("look-up", "Look up").keys("ArrowUp").pad(PadControl.AIM_UP);
    lookDown = controls.action("look-down", "Look down").keys("ArrowDown").pad(PadControl.AIM_DOWN);
    fire = controls.action("fire", "Fire").keys("Mouse0", "Space").pad(PadControl.RT);
    use = controls.action("use", "Drill or use").keys("KeyE").pad(PadControl.A);
    collect =
        controls.action("collect", "Collect the rig, or cancel").keys("KeyC").pad(PadControl.B);
    rise = controls.action("rise", "Rise").keys("KeyR").pad(PadControl.RB);
    lower = controls.action("lower", "Lower").keys("KeyF").pad(PadControl.LB);
    creep =
        controls.action("creep", "Go slowly").keys("ShiftLeft", "ShiftRight").pad(PadControl.LT);
    turnAbout = controls.action("turn-about", "Turn about").keys("KeyU").pad(PadControl.R3);
    tap = controls.action("tap", "Aim at a place");
    map = controls.action("map", "Map").keys("KeyM").pad(PadControl.Y);
    hint = controls.action("hint", "Hint").keys("KeyH").pad(PadControl.X);
    style = controls.action("style", "Modern or classic").keys("KeyV").pad(PadControl.SELECT);
    inspect = controls.action("inspect", "Inspector").keys("Backquote");
    stepSize = controls.action("step-size", "Classic: step size").keys("KeyX").pad(PadControl.UP);
    turnSize = controls.action("turn-size", "Classic: turn size").keys("KeyZ").pad(PadControl.DOWN);
    aim = controls.action("aim", "Classic: move the sights").keys("KeyQ").pad(PadControl.L3);
    sights = controls.action("sights", "Classic: show the sights").keys("KeyB");
    rollLeft =
        controls.action("roll-left", "Classic: roll left").keys("Comma").pad(PadControl.LEFT);
    rollRight =
        controls.action("roll-right", "Classic: roll right").keys("Period").pad(PadControl.RIGHT);
  }
}
