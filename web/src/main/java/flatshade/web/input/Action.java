package flatshade.web.input;

import flatshade.web.storage.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can do, and the controls that do it. Keys are named by position, as in
 * {@code KeyboardEvent.code}; the mouse adds {@code Mouse0} (left), {@code Mouse1}, {@code Mouse2}
 * (right), {@code WheelUp} and {@code WheelDown}; {@link PadControl} names a gamepad's.
 */
public final class Action {
  private final String name;
  private final String label;
  private final List<List<String>> defaults = new ArrayList<>();
  private final List<List<String>> bindings = new ArrayList<>();
  private final Map<Scheme, String> formerDefaults = new HashMap<>();
  private @Nullable Runnable listener;
  private @Nullable Setting toggles;

  Action(String name, String label) {
    this.name = name;
    this.label = label;
    for (Scheme scheme : Scheme.values()) {
      defaults.add(scheme == Scheme.TOUCH ? List.of(name) : List.of());
    }
    bindings.addAll(defaults);
  }

  public Action keys(String... controls) {
    return byDefault(Scheme.KEYBOARD, controls);
  }

  /** The key for each of two people who share a keyboard. */
  public Action shared(String left, String right) {
    return byDefault(Scheme.LEFT_KEYS, left).byDefault(Scheme.RIGHT_KEYS, right);
  }

  public Action pad(String... controls) {
    return byDefault(Scheme.GAMEPAD, controls);
  }

  /** Names an earlier release's default, kept by players who gave the present one another job. */
  public Action formerly(Scheme scheme, String control) {
    formerDefaults.put(scheme, control);
    return this;
  }

  /** Runs at once on a press outside menus: for what is no game command, such as opening a map. */
  public Action onPress(Runnable action) {
    listener = action;
    return this;
  }

  /** While the setting is on, one press holds this action and the next lets it go. */
  public Action toggledBy(Setting setting) {
    toggles = setting;
    return this;
  }

  /** In the player's language. */
  public String label() {
    return label;
  }

  public List<String> controls(Scheme scheme) {
    return bindings.get(scheme.ordinal());
  }

  /**
   * Whether a key or a gamepad's button, as given to {@code Screen.onKey}, is one of this action's.
   */
  public boolean uses(String control) {
    return controls(Scheme.KEYBOARD).contains(control)
        || controls(Scheme.GAMEPAD).contains(control);
  }

  String name() {
    return name;
  }

  boolean toggles() {
    return toggles != null && toggles.on();
  }

  void announce() {
    if (listener != null) {
      listener.run();
    }
  }

  List<String> defaults(Scheme scheme) {
    return defaults.get(scheme.ordinal());
  }

  @Nullable String formerDefault(Scheme scheme) {
    return formerDefaults.get(scheme);
  }

  /** The control that prompts name, or nothing if it has none. */
  public String first(Scheme scheme) {
    return controls(scheme).isEmpty() ? "" : controls(scheme).get(0);
  }

  void bind(Scheme scheme, List<String> controls) {
    bindings.set(scheme.ordinal(), controls);
  }

  private Action byDefault(Scheme scheme, String... controls) {
    defaults.set(scheme.ordinal(), List.of(controls));
    bind(scheme, defaults(scheme));
    return this;
  }
}
