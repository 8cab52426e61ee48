package flatshade.web.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one player holds: a gamepad, the keyboard, half of it, or whichever was touched last. Its
 * answers are for the current tick.
 */
public final class Device {
  private record FourWays(Action up, Scheme scheme, int version, String name) {}

  private final Controls controls;
  private final List<Source> sources = new ArrayList<>();
  private final List<Scheme> schemes = new ArrayList<>();
  private @Nullable FourWays four;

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

  public Controls controls() {
    return controls;
  }

  public Scheme scheme() {
    return schemes.size() == 1 ? schemes.get(0) : controls.lastUsed();
  }

  /** What to show in a prompt for an action, such as {@code E}, {@code RT} or {@code Click}. */
  public String prompt(Action action) {
    return scheme() == Scheme.TOUCH
        ? controls.touch().label(action)
        : controls.label(action.first(scheme()));
  }

  /** What to show for four ways at once, such as {@code WASD} or {@code L stick}. */
  public String prompt(Action up, Action left, Action down, Action right) {
    Scheme now = scheme();
    if (now == Scheme.TOUCH) {
      return prompt(up);
    }
    // A HUD asks on every frame.
    if (four == null || four.up != up || four.scheme != now || four.version != controls.version()) {
      String name =
          controls
              .names()
              .ofFour(up.first(now), left.first(now), down.first(now), right.first(now));
      four = new FourWays(up, now, controls.version(), name);
    }
    return four.name;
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
