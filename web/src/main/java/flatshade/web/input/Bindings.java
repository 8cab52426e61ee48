package flatshade.web.input;

import flatshade.engine.play.Setup;
import flatshade.web.storage.Store;
import java.util.ArrayList;
import java.util.List;

/** A game's actions, and the controls that the player has chosen for them. */
public final class Bindings {
  private final Store store;
  private final String prefix;
  private final List<Action> actions = new ArrayList<>();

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

  /** Gives an action one control. An action left with none gets the old ones in exchange. */
  public void rebind(Action action, Scheme scheme, String control) {
    List<String> old = new ArrayList<>(action.controls(scheme));
    boolean wasItsOwn = old.remove(control);
    for (Action other : actions) {
      List<String> kept = new ArrayList<>(other.controls(scheme));
      if (!wasItsOwn && kept.remove(control)) {
        save(other, scheme, kept.isEmpty() ? old : kept);
      }
    }
    save(action, scheme, List.of(control));
  }

  public void reset(Scheme scheme) {
    for (Action action : actions) {
      store.remove(key(action, scheme));
    }
    reload();
  }

  /** Takes up what is stored. */
  public void reload() {
    for (Action action : actions) {
      for (Scheme scheme : Scheme.values()) {
        String stored = store.read(key(action, scheme));
        action.bind(
            scheme, stored == null ? action.defaults(scheme) : Setup.EMPTY.list("", stored));
      }
    }
  }

  Action add(String name, String label) {
    Action action = new Action(name, label);
    actions.add(action);
    return action;
  }

  boolean uses(Scheme scheme, String control) {
    for (Action action : actions) {
      if (action.controls(scheme).contains(control)) {
        return true;
      }
    }
    return false;
  }

  void announce(Scheme scheme, String control) {
    for (Action action : actions) {
      if (action.controls(scheme).contains(control)) {
        action.announce();
      }
    }
  }

  private void save(Action action, Scheme scheme, List<String> controls) {
    action.bind(scheme, controls);
    store.write(key(action, scheme), String.join(",", controls));
  }

  private String key(Action action, Scheme scheme) {
    return prefix + scheme.name() + "/" + action.name();
  }
}
