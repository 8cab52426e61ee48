package flatshade.stackmates.present.models;

import flatshade.engine.scene.Lighting;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.Ids;

/**
 * The light of an arena, and how thickly it is strewn. A theme's colours, and the pieces that dress
 * its ground, are among the scenery models under its name.
 */
public enum Theme {
  // towards the sun; sun, sky, bounce, ground, void; paved; square cells to each of litter and
  // flotsam
  HARBOUR(
      new Lighting(-0.5f, 0.76f, -0.42f, 0x4A520F, 0xB8ADEB, 0xD1B3B0, 0xF7DFB2, 0x22B3CF),
      true,
      50,
      7),
  DESERT(
      new Lighting(-0.64f, 0.64f, -0.43f, 0x525214, 0xB3A3D6, 0xE6B8A3, 0xFCE0B5, 0x7D3B52),
      false,
      4,
      45),
  SNOW(
      new Lighting(-0.6f, 0.68f, -0.43f, 0x5C4712, 0xADC2F0, 0xC7C7E0, 0xEDF4FF, 0x2A66B0),
      false,
      4,
      16),
  MOON(
      new Lighting(-0.5f, 0.66f, -0.56f, 0x616129, 0xA8A3E0, 0xB3D1E0, 0x9A94C9, 0x171338),
      false,
      5,
      5);

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  public final Lighting lighting;

  public final boolean paved;
  public final int litterSpacing;
  public final int flotsamSpacing;

  /** As arenas and the model files write it. */
  public final String id = Ids.of(this);

  Theme(Lighting lighting, boolean paved, int litterSpacing, int flotsamSpacing) {
    this.lighting = lighting;
    this.paved = paved;
    this.litterSpacing = litterSpacing;
    this.flotsamSpacing = flotsamSpacing;
  }

  /** The theme that an arena's {@code theme} row names; the harbour if it has none. */
  public static Theme of(Arena arena) {
    Row row = arena.row("theme");
    if (row == null) {
      return HARBOUR;
    }
    for (Theme theme : values()) {
      if (theme.id.equals(arena.theme())) {
        return theme;
      }
    }
    throw row.fault("expected harbour, desert, snow or moon, not " + row.text(0));
  }
}
