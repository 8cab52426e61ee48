package flatshade.stackmates.match;

/** One crate, a cell across. */
public final class Crate extends Load {
  /** Ticks from a parachute's opening to its landing. */
  public static final int FALL_TICKS = 150;

  private final boolean isSuper;

  /** Whether it has hit someone on this flight. */
  boolean bonked;

  Crate(boolean isSuper) {
    super(0.5, 1);
    this.isSuper = isSuper;
  }

  /** A build that holds a super crate gives the super version. */
  public boolean isSuper() {
    return isSuper;
  }
}
