package flatshade.e2e.online;

/** Worlds that cost two pages little to play. */
final class Yards {
  static final String ARENA =
      """
      flatshade 1
      rules stackmates
      area yard {
        box at -20 -1 -12 size 40 1 24 colour grey
        marker base 1 at -15 0 0 facing east
        marker pad 1 at -8 0 -6
        marker drop 1 at -8 0 6
        marker base 2 at 15 0 0 facing west
        marker pad 2 at 8 0 6
        marker drop 2 at 8 0 -6
      }
      """;

  /** It has no rival, so bots that hold the seats cannot end it. */
  static final String ENDLESS =
      ARENA + "seconds 3600\nplayer units 2\ngoal survive 3000 \"Hold on\"\n";

  private Yards() {}
}
