package flatshade.stackmates.present.models;

import flatshade.stackmates.content.TeamColour;

/** What a team wears, as {@code 0xRRGGBB}. */
public enum Livery {
  //   main      dark      light     mark
  TIDE(0x1F7AFF, 0x1750C4, 0x8FD0FF, 0xFFF6E0, "disc"),
  FLARE(0xEB3B2E, 0xA81F2E, 0xFFA184, 0xFFF6E0, "triangle"),
  VOLT(0xFFD91F, 0xD99A0B, 0xFFF3A1, 0x221C3D, "bolt"),
  TAFFY(0xFF8FD4, 0xC9559F, 0xFFDDF2, 0x221C3D, "heart"),
  /** For what belongs to nobody. */
  NEUTRAL(0xB4BDD6, 0x69709B, 0xE9EDF7, 0x474B6E, "none");

  private static final Livery[] ALL = values();

  public final int main;
  public final int dark;
  public final int light;

  /** The colour of the symbol, where it lies on the main colour. */
  final int mark;

  final String symbol;

  Livery(int main, int dark, int light, int mark, String symbol) {
    this.main = main;
    this.dark = dark;
    this.light = light;
    this.mark = mark;
    this.symbol = symbol;
  }

  public static Livery of(TeamColour colour) {
    return ALL[colour.ordinal()];
  }
}
