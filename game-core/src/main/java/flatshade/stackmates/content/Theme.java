package flatshade.stackmates.content;

import java.util.ArrayList;
import java.util.List;

/**
 * How an arena is lit, coloured and strewn. No rule reads it.
 *
 * @param model begins the names of the models that dress its ground, such as {@code snow-edge}
 * @param sun the direction towards the sun
 * @param colours one for each {@link Hue}
 * @param weather the colour of what drifts down; negative if nothing does
 * @param litter square cells of ground to each piece of litter
 * @param flotsam the same for the void
 */
public record Theme(
    Label label,
    Word model,
    List<Double> sun,
    List<Integer> colours,
    int weather,
    boolean paved,
    boolean mown,
    int litter,
    int flotsam)
    implements Named {
  /** What a theme gives a colour to. Models can use each by its name. */
  public enum Hue {
    /** What sunlight adds. */
    SUNLIGHT,
    /** The light from above, and so the tint of shadows. */
    SKY,
    /** The light from below. */
    BOUNCE,
    /** The commonest colour underfoot, which flat shadows are matched to. */
    GROUND,
    FLOOR,
    TILE,
    GROUT,
    PATCH,
    RIM,
    WALL,
    CAP,
    ZONE,
    ACCENT,
    /** What surrounds the ground. The next three are its bands, ever nearer the shore. */
    VOID,
    DEEP,
    SHALLOW,
    SURF;

    public static final List<Hue> ALL = List.of(values());
  }

  private static final double LOWEST_SUN = 0.3;

  static Theme read(Fields fields) {
    List<Integer> colours = new ArrayList<>();
    for (Hue hue : Hue.ALL) {
      colours.add(fields.neededColour(Ids.of(hue)));
    }
    List<Double> sun = fields.lengths("sun", 3);
    if (sun.get(1) < LOWEST_SUN) {
      throw fields.fault("the second number of 'sun' is its height, which is at least 0.3");
    }
    return new Theme(
        fields.label(),
        fields.word("model"),
        sun,
        colours,
        fields.colour("weather"),
        fields.flag("paved"),
        fields.flag("mown"),
        fields.whole("litter", 3, 1000),
        fields.whole("flotsam", 3, 1000));
  }

  public int colour(Hue hue) {
    return colours.get(hue.ordinal());
  }
}
