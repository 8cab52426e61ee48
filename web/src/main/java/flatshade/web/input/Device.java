package flatshade.web.input;

import java.util.ArrayList;
import java.util.List;

/**
 * What one player holds: a gamepad, the keyboard, half of it, or whichever was touched last. Its
 * answers are for the current tick.
 */
public final class Device {
  private final Controls controls;
  private final List<Source> sources = new ArrayList<>();
  private final List<Scheme> schemes = new ArrayList<>();

  Device(Controls controls) {
    this.controls = controls;
  }

  Device with(Source source, Scheme scheme) {
    sources.add(source);
    schemes.add(scheme);
    return this;
  }

  /** From 0 to 1; only sticks and triggers give anything between. */
  public double value(Action action) {
    double most = 0;
    for (int i = 0; i < sources.size(); i++) {
      List<String> names = action.controls(schemes.get(i));
      for (int j = 0; sources.get(i).connected && j < names.size(); j++) {
        most = Math.max(most, sources.get(i).value(names.get(j), action.toggles()));
      }
    }
    return most;
  }

  /** From -1 to 1. */
  public double axis(Action negative, Action positive) {
    return value(positive) - value(negative);
  }

  /** True for at least one tick of every press, and false for at least one between two presses. */
  public boolean held(Action action) {
    return value(action) >= Source.PRESSED;
  }

  /** True in the first tick of a press. */
  public boolean pressed(Action action) {
    return flipped(action, true);
  }

  /** True in the first tick after a press. */
  public boolean released(Action action) {
    return flipped(action, false);
  }

  /** False while a gamepad is unplugged. */
  public boolean connected() {
    return sources.get(0).connected;
  }

  public Scheme scheme() {
    return schemes.size() == 1 ? schemes.get(0) : controls.lastUsed();
  }

  /** What to show in a prompt for an action, such as {@code E}, {@code RT} or {@code Click}. */
  public String prompt(Action action) {
    List<String> names = action.controls(scheme());
    if (scheme() == Scheme.TOUCH) {
      return controls.touch().label(action);
    }
    return names.isEmpty() ? "" : controls.label(names.get(0));
  }

  private boolean flipped(Action action, boolean down) {
    for (int i = 0; i < sources.size(); i++) {
      List<String> names = action.controls(schemes.get(i));
      for (int j = 0; sources.get(i).connected && j < names.size(); j++) {
        if (sources.get(i).flipped(names.get(j), down)) {
          return true;
        }
      }
    }
    return false;
  }
}
