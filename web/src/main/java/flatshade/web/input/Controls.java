package flatshade.web.input;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import flatshade.web.screens.Screens;
import flatshade.web.storage.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Every device, and where its presses go: to the top menu if one is open, or else to the ticks. */
public final class Controls {
  /** Some browsers send the Escape that ended a pointer lock, which has already paused the game. */
  private static final double ESCAPE_ECHO_MILLIS = 100;

  /** A longer gap between polls was spent hidden, or in another game. */
  private static final double LONGEST_POLL_MILLIS = 100;

  private final Stage stage;
  private final Messages words;
  private final El root;
  private final Screens screens;
  private final Runnable pause;
  private final Bindings bindings;
  private final ControlNames names;
  private final Freshness freshness = new Freshness();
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
  private @Nullable PadPanel padPanel;
  private DoubleConsumer timer = seconds -> {};
  private double timedAt;
  private @Nullable Scheme lastPressed;
  private double polledAt;
  private boolean wasInMenu;
  private boolean relock;
  private double lockLostAt = Double.NEGATIVE_INFINITY;

  public Controls(
      Stage stage,
      El root,
      Screens screens,
      Settings settings,
      Bindings bindings,
      Messages words,
      Runnable pause) {
    this.words = words;
    this.stage = stage;
    this.root = root;
    this.screens = screens;
    this.bindings = bindings;
    this.pause = pause;
    names = new ControlNames(words, code -> stage.printedOn(code));
    bindings.onChange(freshness::changed);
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
        event -> use(Touch.isOnGlass(event) ? Scheme.TOUCH : Scheme.KEYBOARD));
    stage.on("blur", none -> releaseAll());
    stage.on("poll", none -> poll(Performance.now()));
    stage.listen(Window.current(), "storage", event -> bindings.reload());
  }

  /** Declares an action. Its name is stored with the player's bindings; its label is shown. */
  public Action action(String name, Message label) {
    return bindings.add(name, words.text(label));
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

  public Messages words() {
    return words;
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
   * Fills an element that names controls: now, and for as long as it is on the page, whenever a
   * binding, a key's name or the device in use changes. A later call for it replaces this one.
   */
  public void keepFresh(El element, Runnable fill) {
    freshness.keep(element, fill);
  }

  /** A warning if one half of the keyboard has a key of the other's, or else nothing. */
  public Message clash(Scheme scheme) {
    for (Action action : bindings.actions(scheme)) {
      for (String control : action.controls(scheme)) {
        Action rival = bindings.otherPlayers(scheme, control);
        if (rival != null) {
          return Message.of("shell.bindings.clash", label(control), action.label(), rival.label());
        }
      }
    }
    return Message.NONE;
  }

  /** Gives a listener the seconds that pass, which they do in menus too. */
  public void asTimePasses(DoubleConsumer listener) {
    timer = listener;
  }

  public void sharePadsWith(@Nullable PadPanel panel) {
    padPanel = panel;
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
    double time = Performance.now();
    double millis = Math.min(time - timedAt, LONGEST_POLL_MILLIS);
    timedAt = time;
    timer.accept(millis / 1000);
    if (names.catchUp()) {
      freshness.changed();
    }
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

  ControlNames names() {
    return names;
  }

  int version() {
    return freshness.version();
  }

  boolean inMenu() {
    return screens.any();
  }

  void lockLost() {
    lockLostAt = Performance.now();
    relock = true;
    pause.run();
  }

  /** Says whether the game has a use for the key or mouse button. */
  boolean keyDown(String control, boolean repeat, double time) {
    pressedOn(Scheme.KEYBOARD);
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
      pressedOn(Scheme.GAMEPAD);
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
    } else if (panelTakes(control, press)) {
      gamepads.source(pad).change(control, 0, time);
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

  private boolean panelTakes(String control, boolean press) {
    PadPanel panel = padPanel;
    return panel != null
        && ((press && panel.press(control, MenuKeys.meaning(control))) || panel.hasThePad());
  }

  private void poll(double time) {
    double millis = Math.min(time - polledAt, LONGEST_POLL_MILLIS);
    polledAt = time;

    gamepads.poll(time, millis);
  }

  private boolean pressInMenu(Device device, String control, boolean repeat) {
    return (!repeat && watcher != null && watcher.test(device, control))
        || screens.press(control, MenuKeys.meaning(control), repeat);
  }

  private void keyEvent(DomEvent event) {
    String code = event.getCode();
    boolean shortcut = event.isCtrlKey() || event.isAltKey() || event.isMetaKey();
    if (!shortcut && names.learn(code, typed(event))) {
      freshness.changed();
    }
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

  /** A click or a tap refills nothing: a menu that changed size would move from under it. */
  private void pressedOn(Scheme scheme) {
    use(scheme);
    if (lastPressed != scheme) {
      lastPressed = scheme;
      freshness.changed();
    }
  }

  private void use(Scheme scheme) {
    lastPressed = scheme == lastPressed ? scheme : null;
    lastUsed = scheme;
    root.attr(
        "data-device",
        scheme == Scheme.TOUCH ? "touch" : scheme == Scheme.GAMEPAD ? "gamepad" : "keyboard");
  }

  @JSBody(
      params = "event",
      script = "return event.shiftKey || event.getModifierState('AltGraph') ? '' : event.key;")
  private static native String typed(DomEvent event);

  @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
  private static native boolean hasCoarsePointer();
}
