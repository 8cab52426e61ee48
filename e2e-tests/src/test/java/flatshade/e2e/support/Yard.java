package flatshade.e2e.support;

/** A bare world that is cheap to draw, for tests of what both games share. */
public final class Yard {
  public static final String TEXT =
      """
      flatshade 1
      title "Yard"
      rules driller
      area yard {
        background blue
        box floor at 0 0 0 size 127 1 127 colour green
        box post at 50 1 110 size 20 20 4 colour red
        entrance gate at 64 1 10 facing north
      }
      """;

  public static final String QUERY = "game=freescape&world=yard.world";
  public static final String ELEMENT =
      "<flatshade-game game=freescape world=yard.world></flatshade-game>";

  private Yard() {}
}
