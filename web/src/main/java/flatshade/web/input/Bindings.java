package flatshade.web.input;

import flatshade.engine.text.Split;
import flatshade.web.storage.Store;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's actions, and the controls that the player has chosen for them. */
public final class Bindings {
  private final Store store;
  private final String prefix;
  private final List<Action> actions = new ArrayList<>();
  private Runnable changed = () -> {};

  public Bindings(Store store, String game) {
    this.store = store;
    prefix = game + "/controls/";
  }

  /** The actions that a scheme offers, in the order in which they were declared. */
  public List<Action> actions(Scheme scheme) {
    List<Action> offered = new ArrayList<>();
    for (Action action : actions) {
      if (!action.defaults(scheme).isEmpty()) {
        offered.add(action);
      }
    }
    return offered;
  }

  /**
   * Gives an action one control. An action that is left with none, this player's or their
   * neighbour's on the keyboard, gets the old ones in exchange.
   */
  public void rebind(Action action, Scheme scheme, String control) {
    reload();
    List<String> old = new ArrayList<>(action.controls(scheme));
    old.remove(control);
    List<String> exchange = old.isEmpty() ? action.defaults(scheme) : old;
    save(action, scheme, List.of(control));
    for (Scheme sharing : List.of(scheme, scheme.neighbour())) {
      for (Action other : actions) {
        List<String> kept = new ArrayList<>(other.controls(sharing));
        if ((other != action || sharing != scheme) && kept.remove(control)) {
          save(other, sharing, kept.isEmpty() ? exchange : kept);
        }
      }
    }
    changed.run();
  }

  /** What a key does for whoever has the other half of the keyboard. */
  public @Nullable Action otherPlayers(Scheme scheme, String control) {
    return scheme.neighbour() == scheme ? null : owner(scheme.neighbour(), control);
  }

  /** Whether the player has given a control a job that it does not have by default. */
  public boolean isChosen(Scheme scheme, String control) {
    Action owner = owner(scheme, control);
    return owner != null && !owner.defaults(scheme).contains(control);
  }

  public void reset(Scheme scheme) {
    for (Action action : actions) {
      store.remove(key(action, scheme));
    }
    reload();
  }

  /** Takes up what is stored, by this tab or another. */
  public void reload() {
    for (Action action : actions) {
      for (Scheme scheme : Scheme.values()) {
        String stored = store.read(key(action, scheme));
        action.bind(scheme, stored == null ? action.defaults(scheme) : Split.fields(stored));
      }
    }
    for (Action action : actions) {
      for (Scheme scheme : Scheme.values()) {
        String former = action.formerDefault(scheme);
        if (former != null && store.read(key(action, scheme)) == null && isShared(action, scheme)) {
          action.bind(scheme, List.of(former));
        }
      }
    }
    changed.run();
  }

  void onChange(Runnable listener) {
    changed = listener;
  }

  Action add(String name, String label) {
    Action action = new Action(name, label);
    actions.add(action);
    return action;
  }

  boolean uses(Scheme scheme, String control) {
    return owner(scheme, control) != null;
  }

  void announce(Scheme scheme, String control) {
    for (Action action : actions) {
      if (action.controls(scheme).contains(control)) {
        action.announce();
      }
    }
  }

  private @Nullable Action owner(Scheme scheme, String control) {
    for (Action action : actions) {
      if (action.controls(scheme).contains(control)) {
        return action;
      }
    }
    return null;
  }

  private boolean isShared(Action action, Scheme scheme) {
    String control = action.first(scheme);
    for (Action other : actions) {
      if (other != action && other.controls(scheme).contains(control)) {
        return true;
      }
    }
    return otherPlayers(scheme, control) != null;
  }

  private void save(Action action, Scheme scheme, List<String> controls) {
    action.bind(scheme, controls);
    store.write(key(action, scheme), String.join(",", controls));
  }

  private String key(Action action, Scheme scheme) {
    return prefix + scheme.name() + "/" + action.name();
  }
}
