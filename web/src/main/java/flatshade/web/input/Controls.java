package flatshade.web.input;

import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import flatshade.web.screens.Screens;
import flatshade.web.storage.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Every device, and where its presses go: to the top menu if one is open, or else to the ticks. */
public final class Controls {
  /** Some browsers send the Escape that ended a pointer lock, which has already paused the game. */
  private static final double ESCAPE_ECHO_MILLIS = 100;

  private final Stage stage;
  private final El root;
  private final Screens screens;
  private final Runnable pause;
  private final Bindings bindings;
  private final ControlNames names;
  private final Source keys = new Source();
  private final Source glass = new Source();
  private final List<Source> sources = new ArrayList<>(List.of(keys, glass));
  private final Gamepads gamepads = new Gamepads(this);
  private final List<Device> pads = new ArrayList<>();
  private final Device anyone =
      new Device(this).with(keys, Scheme.KEYBOARD).with(glass, Scheme.TOUCH);
  private final Device keyboard = new Device(this).with(keys, Scheme.KEYBOARD);
  private final Device leftKeys = new Device(this).with(keys, Scheme.LEFT_KEYS);
  private final Device rightKeys = new Device(this).with(keys, Scheme.RIGHT_KEYS);
  private final Pointer pointer;
  private final Touch touch;
  private Scheme lastUsed = Scheme.KEYBOARD;
  private @Nullable BiPredicate<Device, String> watcher;
  private boolean wasInMenu;
  private boolean relock;
  private double lockLostAt = Double.NEGATIVE_INFINITY;

  public Controls(
      Stage stage, El root, Screens screens, Settings settings, Bindings bindings, Runnable pause) {
    this.stage = stage;
    this.root = root;
    this.screens = screens;
    this.bindings = bindings;
    this.pause = pause;
    names = new ControlNames(stage);
    pointer = new Pointer(stage, this, settings);
    touch = new Touch(stage, this, root);
    for (int i = 0; i < Gamepads.MOST; i++) {
      sources.add(gamepads.source(i));
      pads.add(new Device(this).with(gamepads.source(i), Scheme.GAMEPAD));
      anyone.with(gamepads.source(i), Scheme.GAMEPAD);
    }
    use(hasCoarsePointer() ? Scheme.TOUCH : Scheme.KEYBOARD);
    stage.listen(root.node(), "keydown", this::keyEvent);
    stage.listen(root.node(), "keyup", event -> keyUp(event.getCode(), event.getTimeStamp()));
    stage.listen(
        root.node(),
        "pointerdown",
        event -> use(event.getPointerType().equals("touch") ? Scheme.TOUCH : Scheme.KEYBOARD));
    stage.on("blur", none -> releaseAll());
    stage.on("poll", none -> gamepads.poll(now()));
  }

  /** Declares an action. Its name is stored with the player's bindings; its label is shown. */
  public Action action(String name, String label) {
    return bindings.add(name, label);
  }

  /** Every device at once, for a game with one player. */
  public Device anyone() {
    return anyone;
  }

  /** The whole keyboard with the mouse, or one half of it. */
  public Device keyboard(Scheme scheme) {
    return scheme == Scheme.LEFT_KEYS
        ? leftKeys
        : scheme == Scheme.RIGHT_KEYS ? rightKeys : keyboard;
  }

  /** The four gamepad sockets, plugged or not. */
  public List<Device> pads() {
    return pads;
  }

  public Pointer pointer() {
    return pointer;
  }

  public Touch touch() {
    return touch;
  }

  public Scheme lastUsed() {
    return lastUsed;
  }

  /** A control's name as the player knows it. */
  public String label(String control) {
    return names.of(control);
  }

  /**
   * Shows each press in a menu to a watcher first, with the gamepad or the whole keyboard that it
   * came from, as a "press a button to join" screen needs. The watcher says whether it used it.
   */
  public void watch(@Nullable BiPredicate<Device, String> newWatcher) {
    watcher = newWatcher;
  }

  /** Hands the controls to the menus or back to the game, if that has changed. */
  public void settle() {
    if (inMenu() == wasInMenu) {
      return;
    }
    wasInMenu = inMenu();
    releaseAll();
    if (wasInMenu) {
      relock |= pointer.locked();
      pointer.unlock();
    } else {
      gamepads.resendSticks(0);
      if (relock && lastUsed == Scheme.KEYBOARD) {
        pointer.lock();
      }
      relock = false;
    }
  }

  /** Starts a tick, which sees what happened up to a time. */
  public void advance(double time) {
    for (int i = 0; i < sources.size(); i++) {
      sources.get(i).advance(time);
    }
  }

  boolean inMenu() {
    return screens.any();
  }

  void lockLost() {
    lockLostAt = now();
    relock = true;
    pause.run();
  }

  /** Says whether the game has a use for the key or mouse button. */
  boolean keyDown(String control, boolean repeat, double time) {
    use(Scheme.KEYBOARD);
    settle();
    if (inMenu()) {
      return pressInMenu(keyboard, control, repeat);
    }
    if (control.equals("Escape")) {
      if (!repeat) {
        pause.run();
      }
      return true;
    }
    keys.change(control, 1, time);
    if (!repeat) {
      bindings.announce(Scheme.KEYBOARD, control);
    }
    return bindings.uses(Scheme.KEYBOARD, control)
        || bindings.uses(Scheme.LEFT_KEYS, control)
        || bindings.uses(Scheme.RIGHT_KEYS, control);
  }

  void keyUp(String control, double time) {
    if (control.startsWith("Meta")) {
      // macOS sends no release for a key that is let go while Command is down.
      releaseAll();
    } else if (!inMenu()) {
      keys.change(control, 0, time);
    }
  }

  void padChanged(int pad, String control, double value, boolean press, double time) {
    if (!stage.isChosen()) {
      return;
    }
    settle();
    if (press) {
      use(Scheme.GAMEPAD);
      stage.signal("gesture");
    }
    if (inMenu()) {
      if (press) {
        pressInMenu(pads.get(pad), control, false);
      }
    } else if (press
        && control.equals(PadControl.START)
        && !bindings.uses(Scheme.GAMEPAD, control)) {
      pause.run();
    } else {
      gamepads.source(pad).change(control, value, time);
      if (press) {
        bindings.announce(Scheme.GAMEPAD, control);
      }
    }
  }

  Source glass() {
    return glass;
  }

  private boolean pressInMenu(Device device, String control, boolean repeat) {
    return (!repeat && watcher != null && watcher.test(device, control))
        || screens.press(control, MenuKeys.meaning(control), repeat);
  }

  private void keyEvent(DomEvent event) {
    String code = event.getCode();
    boolean shortcut = event.isCtrlKey() || event.isAltKey() || event.isMetaKey();
    boolean echo = code.equals("Escape") && event.getTimeStamp() - lockLostAt < ESCAPE_ECHO_MILLIS;
    if (!shortcut
        && !echo
        && (keyDown(code, event.isRepeat(), event.getTimeStamp()) || scrolls(code))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private boolean scrolls(String code) {
    return !inMenu()
        && (code.startsWith("Arrow")
            || code.startsWith("Page")
            || List.of("Space", "Home", "End").contains(code));
  }

  private void releaseAll() {
    touch.releaseAll();
    for (Source source : sources) {
      source.releaseAll();
    }
  }

  private void use(Scheme scheme) {
    lastUsed = scheme;
    root.attr(
        "data-device",
        scheme == Scheme.TOUCH ? "touch" : scheme == Scheme.GAMEPAD ? "gamepad" : "keyboard");
  }

  @JSBody(script = "return performance.now();")
  private static native double now();

  @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
  private static native boolean hasCoarsePointer();
}
