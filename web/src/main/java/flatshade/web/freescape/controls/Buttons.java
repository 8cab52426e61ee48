package flatshade.web.freescape.controls;

import flatshade.web.input.Action;
import flatshade.web.input.Controls;
import flatshade.web.input.Pad;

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
    forward = controls.action("forward", "Forward").keys("KeyW").pad(Pad.MOVE_UP);
    back = controls.action("back", "Back").keys("KeyS").pad(Pad.MOVE_DOWN);
    left = controls.action("left", "Step left").keys("KeyA").pad(Pad.MOVE_LEFT);
    right = controls.action("right", "Step right").keys("KeyD").pad(Pad.MOVE_RIGHT);
    turnLeft = controls.action("turn-left", "Turn left").keys("ArrowLeft").pad(Pad.AIM_LEFT);
    turnRight = controls.action("turn-right", "Turn right").keys("ArrowRight").pad(Pad.AIM_RIGHT);
    lookUp = controls.action("look-up", "Look up").keys("ArrowUp").pad(Pad.AIM_UP);
    lookDown = controls.action("look-down", "Look down").keys("ArrowDown").pad(Pad.AIM_DOWN);
    fire = controls.action("fire", "Fire").keys("Mouse0", "Space").pad(Pad.RT);
    use = controls.action("use", "Drill or use").keys("KeyE").pad(Pad.A);
    collect = controls.action("collect", "Collect the rig, or cancel").keys("KeyC").pad(Pad.B);
    rise = controls.action("rise", "Rise").keys("KeyR").pad(Pad.RB);
    lower = controls.action("lower", "Lower").keys("KeyF").pad(Pad.LB);
    creep = controls.action("creep", "Go slowly").keys("ShiftLeft", "ShiftRight").pad(Pad.LT);
    turnAbout = controls.action("turn-about", "Turn about").keys("KeyU").pad(Pad.R3);
    tap = controls.action("tap", "Aim at a place");
    map = controls.action("map", "Map").keys("KeyM").pad(Pad.Y);
    hint = controls.action("hint", "Hint").keys("KeyH").pad(Pad.X);
    style = controls.action("style", "Modern or classic").keys("KeyV").pad(Pad.SELECT);
    inspect = controls.action("inspect", "Inspector").keys("Backquote");
    stepSize = controls.action("step-size", "Classic: step size").keys("KeyX").pad(Pad.UP);
    turnSize = controls.action("turn-size", "Classic: turn size").keys("KeyZ").pad(Pad.DOWN);
    aim = controls.action("aim", "Classic: move the sights").keys("KeyQ").pad(Pad.L3);
    sights = controls.action("sights", "Classic: show the sights").keys("KeyB");
    rollLeft = controls.action("roll-left", "Classic: roll left").keys("Comma").pad(Pad.LEFT);
    rollRight = controls.action("roll-right", "Classic: roll right").keys("Period").pad(Pad.RIGHT);
  }
}
