package flatshade.freescape.core.panel;

/** The sounds that the rules make by themselves. Scripts name these and others by number. */
public final class Sounds {
  public static final int LASER = 1;
  public static final int HIT = 2;
  public static final int DROP = 3;
  public static final int CLIMB = 4;
  public static final int MACHINE = 5;
  public static final int ARRIVAL = 10;
  public static final int THUNDER = 13;
  public static final int BUMP = 19;
  public static final int GAME_OVER = 20;

  private Sounds() {}
}
