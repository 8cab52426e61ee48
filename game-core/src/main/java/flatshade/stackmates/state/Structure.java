package flatshade.stackmates.state;

/** A square building: a team's base, or something that a mission wants knocked down. */
public final class Structure extends Actor {

  /** "base", or the name that a mission gave it. */
  public String name;

  /** A wreck stays in the way. A base stays wrecked until it is repaired far enough. */
  public boolean wrecked;

  /** How many more times a base will fight back. */
  public int ralliesLeft;

  /** When its coming rally goes off. Until then nothing hurts it. */
  public int rallyTick = NEVER;

  public Structure(Team team, String name, int health, double radius, double height) {
    super(team, health, radius, height);
    this.name = name;
  }

  public boolean isBase() {
    return team.base == this;
  }

  @Override
  public boolean alive() {
    return !wrecked;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    name = ledger.text("name", name);
    wrecked = ledger.flag("wrecked", wrecked);
    ralliesLeft = ledger.count("rallies-left", ralliesLeft);
    rallyTick = ledger.number("rally-tick", rallyTick);
  }
}
