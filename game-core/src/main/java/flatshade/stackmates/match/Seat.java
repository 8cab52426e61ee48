package flatshade.stackmates.match;

import org.jspecify.annotations.Nullable;

/** A person's place in a match, which is in charge of one unit at a time. */
public final class Seat {
  /** How many people can play at once. */
  public static final int MOST = 4;

  private final int index;
  private final Team team;
  @Nullable Unit unit;
  boolean present = true;
  int heldButtons;

  /** Ticks for which a seat stays with a lost unit, so that its player sees what happened. */
  int mourning;

  Seat(int index, Team team) {
    this.index = index;
    this.team = team;
  }

  /** Its place in {@link Match#seats}, and that of its command in a tick. */
  public int index() {
    return index;
  }

  public Team team() {
    return team;
  }

  /** None while its player is away, or the team has no unit to spare. */
  public @Nullable Unit unit() {
    return unit;
  }

  /** False while its player has left, and a bot plays instead. */
  public boolean present() {
    return present;
  }
}
