package flatshade.web.freescape.hud;

import flatshade.freescape.core.Hints;
import flatshade.freescape.games.driller.Driller;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.play.GameView;
import flatshade.web.input.Action;
import flatshade.web.input.Device;
import flatshade.web.input.Scheme;

/** Lists the controls of the style and device in use. */
public final class Legend {
  private final Device device;
  private final Buttons buttons;

  public Legend(Device device, Buttons buttons) {
    this.device = device;
    this.buttons = buttons;
  }

  /** The brief list is for beside the game, and the full one for a screen of its own. */
  public void fill(El list, GameView view, boolean originalKeys, boolean full) {
    list.clear();
    boolean drills = view.simulation.title().has(Driller.DRILL);
    if (originalKeys) {
      addOriginal(list, drills);
      return;
    }
    boolean classic = view.classic() != null;
    addMovement(list, classic);
    add(list, "Fire", buttons.fire);
    add(list, drills ? "Drill" : "Use", buttons.use);
    if (drills) {
      add(list, "Collect rig", buttons.collect);
    }
    add(list, "Rise, lower", buttons.rise, buttons.lower);
    if (classic) {
      add(list, "Step, turn size", buttons.stepSize, buttons.turnSize);
      add(list, "Move sights", buttons.aim);
    } else {
      add(list, "Go slowly", buttons.creep);
    }
    if (full) {
      add(list, "Turn about", buttons.turnAbout);
    }
    if (full && classic) {
      add(list, "Roll", buttons.rollLeft, buttons.rollRight);
      add(list, "Show sights", buttons.sights);
    }
    add(list, "Map", buttons.map);
    if (!Hints.now(view.simulation).isEmpty()) {
      add(list, "Hint", buttons.hint);
    }
    add(list, classic ? "Modern style" : "Classic style", buttons.style);
    if (full) {
      add(list, "Inspector", buttons.inspect);
    } else {
      add(list, "Menu", device.scheme() == Scheme.GAMEPAD ? "Start" : "Esc");
    }
  }

  private void addMovement(El list, boolean classic) {
    if (device.scheme() != Scheme.KEYBOARD) {
      add(list, "Move", "Left stick");
      add(list, "Look", device.scheme() == Scheme.TOUCH ? "Drag" : "Right stick");
      return;
    }
    add(list, "Move", buttons.forward, buttons.left, buttons.back, buttons.right);
    if (!classic) {
      add(list, "Look", "Mouse");
    }
    add(
        list,
        classic ? "Look" : "or",
        buttons.lookUp,
        buttons.turnLeft,
        buttons.lookDown,
        buttons.turnRight);
  }

  private void addOriginal(El list, boolean drills) {
    add(list, "Forward, back", "O", "K");
    add(list, "Turn", "Q", "W", "U");
    add(list, "Look", "P", "L");
    add(list, "Roll", "N", "M");
    add(list, "Rise, lower", "R", "F");
    add(list, "Step size", "S", "X");
    add(list, "Turn size", "A", "Z");
    add(list, "Fire", "0");
    add(list, "Move, show sights", "Space", "B");
    add(list, drills ? "Drill, collect" : "Use", drills ? "D" : "E", drills ? "C" : "");
    add(list, "Map", "I");
    add(list, "Modern style", buttons.style);
  }

  private void add(El list, String label, Action... actions) {
    String[] keys = new String[actions.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = device.prompt(actions[i]);
    }
    add(list, label, keys);
  }

  private static void add(El list, String label, String... keys) {
    if (keys[0].isEmpty()) {
      return;
    }
    El row = list.div("control");
    row.add("span", "does").text(label);
    for (String key : keys) {
      if (!key.isEmpty()) {
        row.add("span", "key").text(key);
      }
    }
  }
}
