package flatshade.web.freescape.hud;

import flatshade.engine.messages.Messages;
import flatshade.freescape.core.Hints;
import flatshade.freescape.games.driller.Driller;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.controls.GaitButtons;
import flatshade.web.freescape.play.GameView;
import flatshade.web.input.Action;
import flatshade.web.input.Controls;
import flatshade.web.input.Device;
import flatshade.web.input.PadControl;
import flatshade.web.input.Scheme;

/** Lists the controls of the style and device in use. */
public final class Legend {
  private final Controls controls;
  private final Messages words;
  private final Device device;
  private final Buttons buttons;

  public Legend(Device device, Buttons buttons) {
    this.device = device;
    this.buttons = buttons;
    controls = device.controls();
    words = controls.words();
  }

  /** The brief list is for beside the game, and the full one for a screen of its own. */
  public void fill(El list, GameView view, boolean originalKeys, boolean full) {
    controls.keepFresh(
        list,
        () -> write(list.clear(), view, originalKeys && device.scheme() == Scheme.KEYBOARD, full));
  }

  private void write(El list, GameView view, boolean originalKeys, boolean full) {
    boolean drills = view.simulation.title().has(Driller.DRILL);
    boolean gaits = GaitButtons.apply(view.simulation);
    if (originalKeys && gaits) {
      addCastleKeys(list);
      return;
    }
    if (originalKeys) {
      addOriginal(list, drills);
      return;
    }
    boolean classic = view.classic() != null;
    addMovement(list, classic);
    add(list, view.simulation.title().throwsRocks() ? "throw" : "fire", buttons.fire);
    add(list, drills ? "drill" : view.simulation.title().useName(), buttons.use);
    if (drills) {
      add(list, "collect", buttons.collect);
    }
    if (gaits) {
      add(list, full ? "gaits" : "gait", buttons.crawl, buttons.walk, buttons.run);
    }
    if (!gaits || full || device.scheme() != Scheme.KEYBOARD) {
      add(list, gaits ? "pace" : "height", buttons.rise, buttons.lower);
    }
    if (classic && !gaits) {
      add(list, "sizes", buttons.stepSize, buttons.turnSize);
    }
    if (classic) {
      add(list, "aim", buttons.aim);
    } else {
      add(list, "creep", buttons.creep);
    }
    if (full) {
      add(list, "turn-about", buttons.turnAbout);
    }
    if (full && classic && !view.simulation.title().onFoot()) {
      add(list, "roll", buttons.rollLeft, buttons.rollRight);
    }
    if (full && classic) {
      add(list, "sights", buttons.sights);
    }
    add(list, "map", buttons.map);
    if (!Hints.now(view.simulation).isEmpty()) {
      add(list, "hint", buttons.hint);
    }
    add(list, classic ? "modern" : "classic", buttons.style);
    if (full) {
      add(list, "inspect", buttons.inspect);
    } else {
      addFixed(list, "menu", device.scheme() == Scheme.GAMEPAD ? PadControl.START : "Escape");
    }
  }

  private void addMovement(El list, boolean classic) {
    if (device.scheme() == Scheme.KEYBOARD) {
      add(list, "move", buttons.forward, buttons.left, buttons.back, buttons.right);
    } else {
      add(list, "move", device.prompt(buttons.forward, buttons.left, buttons.back, buttons.right));
    }
    if (device.scheme() == Scheme.TOUCH) {
      add(list, "look", words.text("freescape.controls.drag"));
      return;
    }
    boolean mouse = device.scheme() == Scheme.KEYBOARD && !classic;
    add(
        list,
        "look",
        mouse ? words.text("freescape.controls.mouse") : "",
        device.prompt(buttons.lookUp, buttons.turnLeft, buttons.lookDown, buttons.turnRight));
  }

  private void addOriginal(El list, boolean drills) {
    addFixed(list, "forward-back", "KeyO", "KeyK");
    addFixed(list, "turn", "KeyQ", "KeyW", "KeyU");
    addFixed(list, "look", "KeyP", "KeyL");
    addFixed(list, "roll", "KeyN", "KeyM");
    addFixed(list, "height", "KeyR", "KeyF");
    addFixed(list, "step-size", "KeyS", "KeyX");
    addFixed(list, "turn-size", "KeyA", "KeyZ");
    addFixed(list, "fire", "Digit0");
    addFixed(list, "aim-sights", "Space", "KeyB");
    if (drills) {
      addFixed(list, "drill-collect", "KeyD", "KeyC");
    } else {
      addFixed(list, "use", "KeyE");
    }
    addFixed(list, "map", "KeyI");
    add(list, "modern", buttons.style);
  }

  private void addCastleKeys(El list) {
    addFixed(list, "forward-back", "KeyO", "KeyK");
    addFixed(list, "turn", "KeyZ", "KeyX", "KeyU");
    addFixed(list, "look", "KeyP", "KeyL", "KeyF");
    addFixed(list, "gait", "KeyC", "KeyW", "KeyR");
    addFixed(list, "throw", "Digit0");
    addFixed(list, "use", "KeyA");
    addFixed(list, "aim-sights", "Space", "KeyB");
    addFixed(list, "map", "KeyI");
    add(list, "modern", buttons.style);
  }

  private void addFixed(El list, String name, String... fixed) {
    String[] keys = new String[fixed.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = controls.label(fixed[i]);
    }
    add(list, name, keys);
  }

  private void add(El list, String name, Action... actions) {
    String[] keys = new String[actions.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = device.prompt(actions[i]);
    }
    add(list, name, keys);
  }

  private void add(El list, String name, String... keys) {
    if (String.join("", keys).isEmpty()) {
      return;
    }
    El row = list.div("control");
    row.add("span", "does").text(words.text("freescape.controls.list." + name));
    for (String key : keys) {
      if (!key.isEmpty()) {
        row.add("span", "key").text(key);
      }
    }
  }
}
