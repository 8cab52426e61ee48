package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;

/** A square building: a team's base, or something that a mission wants knocked down. */
public final class Structure extends Actor {
  private final String name;
  boolean wrecked;

  Structure(Team team, String name, int health, double radius, double height) {
    super(team, health, radius, height);
    this.name = name;
  }

  /** "base", or the name that a mission gave it. */
  public String name() {
    return name;
  }

  /** A wreck stays in the way. A base stays wrecked until it is repaired far enough. */
  public boolean wrecked() {
    return wrecked;
  }

  public boolean isBase() {
    return team.base == this;
  }

  @Override
  public boolean alive() {
    return !wrecked;
  }

  @Override
  void addTo(StateHash hash) {
    super.addTo(hash);
    hash.add(wrecked);
  }
}
