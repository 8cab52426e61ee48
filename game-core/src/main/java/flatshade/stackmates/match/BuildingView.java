package flatshade.stackmates.match;

import flatshade.stackmates.state.Structure;

/** A base, or a mission's building. Everyone knows where it is. */
public final class BuildingView extends ActorView {
  BuildingView(Views views, Structure building) {
    super(views, building);
  }

  /** "base", or the name that a mission gave it. */
  public String name() {
    return ((Structure) now()).name;
  }

  public boolean wrecked() {
    return ((Structure) now()).wrecked;
  }
}
