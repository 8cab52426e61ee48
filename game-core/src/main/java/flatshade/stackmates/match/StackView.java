package flatshade.stackmates.match;

import flatshade.stackmates.state.Stack;

/** Crates stacked in the field, such as a turret. Everyone knows where it is. */
public final class StackView extends ActorView {
  StackView(Views views, Stack stack) {
    super(views, stack);
  }

  /** The name of its kind. */
  public String kind() {
    return ((Stack) now()).kind.id();
  }
}
