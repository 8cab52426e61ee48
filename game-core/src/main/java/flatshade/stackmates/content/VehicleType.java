package flatshade.stackmates.content;

import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import java.util.List;

/**
 * A kind of vehicle.
 *
 * @param buildable whether the whole cube can give it
 * @param speed cells a second
 * @param turnRate degrees a second
 * @param cargo how many crates it hauls
 * @param ramDamage what running a unit over does to it
 * @param jumpHeight 0 if it cannot jump
 */
public record VehicleType(
    Label label,
    boolean buildable,
    int health,
    double speed,
    int turnRate,
    double radius,
    double height,
    int cargo,
    int ramDamage,
    double jumpHeight,
    Gun plain,
    Gun boosted,
    Look look)
    implements Named {
  /** No vehicle reaches further from its centre. */
  public static final double WIDEST = 1.25;

  private static final int MOST_WHEELS = 12;

  /**
   * How it is put together. One with no wheels and no legs runs on tracks.
   *
   * @param seat the driver's height, place along it, and size
   * @param muzzle across, up and along; one that is off the middle is one of a pair
   * @param rack the height of its cargo, and its place along it
   * @param lean how far it tips into a turn
   * @param wheels for each, its place across and along, and its size
   */
  public record Look(
      Word model,
      double scale,
      List<Double> seat,
      List<Double> muzzle,
      List<Double> rack,
      double lean,
      List<Double> wheels,
      Word legs) {
    public boolean walks() {
      return !legs.text().equals("none");
    }

    public boolean hasTracks() {
      return wheels.isEmpty() && !walks();
    }
  }

  static VehicleType read(Fields fields, List<Gun> guns) {
    Gun gun = fields.oneOf("gun", guns);
    boolean buildable =
        fields.find("recipe") == null || fields.optional("recipe", List.of(Recipe.VEHICLE)) != null;
    return new VehicleType(
        fields.label("title", "role", "beats"),
        buildable,
        fields.whole("health", 1, Fields.MOST_HEALTH),
        fields.number("speed", 1, 16),
        fields.whole("turn", 30, 1440),
        fields.number("radius", 0.4, WIDEST),
        fields.number("height", 1, 4),
        fields.whole("cargo", 0, Slots.COUNT),
        fields.whole("ram", 0, Fields.MOST_DAMAGE),
        fields.number("jump", 0, 6, 0),
        gun,
        guns.get(guns.indexOf(gun) + 1),
        look(fields));
  }

  private static Look look(Fields fields) {
    Row wheels = fields.find("wheels");
    if (wheels != null
        && (wheels.values().size() % 3 != 0 || wheels.values().size() > 3 * MOST_WHEELS)) {
      throw wheels.fault("needs three numbers for each of up to " + MOST_WHEELS + " wheels");
    }
    return new Look(
        fields.word("model"),
        fields.number("scale", 0.3, 2, 1),
        fields.lengths("seat", 3),
        fields.lengths("muzzle", 3),
        fields.lengths("rack", 2),
        fields.number("lean", -2, 2, 0),
        wheels == null ? List.of() : Fields.lengths(wheels),
        fields.word("legs", "none"));
  }

  public int health(boolean isSuper) {
    return Content.fullHealth(health, isSuper);
  }

  public Gun gun(boolean isSuper) {
    return isSuper ? boosted : plain;
  }
}
