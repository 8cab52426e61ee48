package flatshade.stackmates.state;

import org.jspecify.annotations.Nullable;

/** A person's place in a match, which is in charge of one unit at a time. */
public final class Seat {
  /** How many people can play at once. */
  public static final int MOST = 4;

  /** Its place in {@link MatchState#seats}, and that of its command in a tick. */
  public final int index;

  public Team team;

  /** None while its player is away, or the team has no unit to spare. */
  public @Nullable Unit unit;

  /** False while its player has left, and a bot plays instead. */
  public boolean present = true;

  public int heldButtons;

  /** Ticks for which a seat stays with a lost unit, so that its player sees what happened. */
  public int lingerTicks;

  public Seat(int index, Team team) {
    this.index = index;
    this.team = team;
  }

  void sync(MatchLedger ledger) {
    team = ledger.team("team", team);
    unit = ledger.entity("unit", unit);
    present = ledger.flag("present", present);
    heldButtons = ledger.number("held-buttons", heldButtons);
    lingerTicks = ledger.number("linger-ticks", lingerTicks);
  }
}
