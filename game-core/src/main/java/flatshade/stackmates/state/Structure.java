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

  /** The percentage of damage that it shrugs off, unless it is dazed. */
  public int armour;

  public int dazedUntil = NEVER;

  /** When one of its blows last came down on an enemy's stack. */
  public int stubbedTick = NEVER;

  /** It loses a crate for each so much damage; 0 if it loses none. */
  public int sheds;

  /** How many crates it has lost in that way, and not swallowed again. */
  public int shed;

  public Structure(Team team, String name, int health, double radius, double height) {
    super(team, health, radius, height);
    this.name = name;
  }

  public boolean isDazed(int tick) {
    return tick < dazedUntil;
  }

  /** How much of some damage gets through its armour. */
  public int feels(int damage, int tick) {
    return isDazed(tick) ? damage : (damage * (100 - armour) + 99) / 100;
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
    armour = ledger.entry("armour", armour, 0, 100);
    dazedUntil = ledger.number("dazed-until", dazedUntil);
    stubbedTick = ledger.number("stubbed-tick", stubbedTick);
    sheds = ledger.count("sheds", sheds);
    shed = ledger.count("shed", shed);
  }
}
