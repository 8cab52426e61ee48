package flatshade.net;

/** The numbers that both ends keep to. */
public final class Limits {
  public static final int TICKS_PER_SECOND = 60;
  public static final double TICK_MILLIS = 1000.0 / TICKS_PER_SECOND;

  public static final int SEATS = 4;
  public static final int TEAMS = 4;
  public static final int SPECTATORS = 32;
  public static final int PEOPLE = SEATS + SPECTATORS;

  /** How many ticks a spectator is sent at a time. */
  public static final int SPECTATOR_BATCH = 6;

  /** An hour. */
  public static final int ROUND_TICKS = 60 * 60 * TICKS_PER_SECOND;

  /** How far beyond the room's clock a command may be meant for. */
  public static final int TICKS_AHEAD = 60;

  public static final int MESSAGE_BYTES = 1024;

  /** A part of a world's text is the one message from a page that may be longer. */
  public static final int WORLD_PART_BYTES = 8 * 1024;

  public static final int WORLD_BYTES = 256 * 1024;
  public static final int SETUP_BYTES = 700;

  public static final int MESSAGES_PER_SECOND = 120;
  public static final int MESSAGE_BURST = 300;

  private Limits() {}

  /** What a message counts for against a connection's rate: one for each kilobyte begun. */
  public static int costOf(byte[] message) {
    return Math.max(1, (message.length + MESSAGE_BYTES - 1) / MESSAGE_BYTES);
  }
}
