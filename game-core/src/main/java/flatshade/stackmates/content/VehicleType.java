package flatshade.stackmates.content;

import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of vehicle.
 *
 * @param buildable whether the whole cube can give it
 * @param speed cells a second
 * @param turnRate degrees a second
 * @param cargo how many crates it hauls
 * @param ramDamage what running a unit over does to it
 * @param jumpHeight 0 if it cannot jump
 * @param flies how high above the ground it goes while it is driven; 0 if it stays down
 * @param floats the share of its speed at which it crosses water; 0 if it cannot
 * @param blade the share of a shot from in front that gets past its blade; 0 if it has none
 * @param gunners the gun of its second seat, if it has one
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
    double flies,
    double floats,
    double blade,
    Gun plain,
    Gun boosted,
    @Nullable Gun gunners,
    @Nullable Gun gunnersBoosted,
    Look look)
    implements Named {
  /** No vehicle reaches further from its centre. */
  public static final double WIDEST = 1.25;

  private static final int MOST_WHEELS = 12;

  /** From any higher, a driver could not reach a pad or hold a post. */
  private static final double HIGHEST = 2.3;

  /**
   * How it is put together. One with no wheels and no legs runs on tracks.
   *
   * @param seat the driver's height, place along it, and size
   * @param muzzle across, up and along; one that is off the middle is one of a pair
   * @param rack the height of its cargo, and its place along it
   * @param lean how far it tips into a turn
   * @param wheels for each, its place across and along, and its size
   * @param gunnerSeat as {@code seat}
   * @param sound of its engine
   */
  public record Look(
      Word model,
      double scale,
      List<Double> seat,
      List<Double> muzzle,
      List<Double> rack,
      double lean,
      List<Double> wheels,
      Word legs,
      List<Double> gunnerSeat,
      Word icon,
      Word sound) {
    public boolean walks() {
      return !legs.text().equals("none");
    }

    public boolean hasTracks() {
      return wheels.isEmpty() && !walks();
    }
  }

  static VehicleType read(Fields fields, List<Gun> guns) {
    Gun gun = fields.oneOf("gun", guns);
    Gun gunners = fields.optional("gunner", guns);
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
        fields.number("flies", 0, HIGHEST, 0),
        fields.number("floats", 0, 2, 0),
        fields.number("blade", 0, 1, 0),
        gun,
        gun.superAmong(guns),
        gunners,
        gunners == null ? null : gunners.superAmong(guns),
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
        fields.word("legs", "none"),
        fields.lengths(fields.find("gunner-seat") == null ? "seat" : "gunner-seat", 3),
        fields.icon("vehicle"),
        fields.word("sound", "engine"));
  }

  public int health(boolean isSuper) {
    return Content.fullHealth(health, isSuper);
  }

  public Gun gun(boolean isSuper) {
    return isSuper ? boosted : plain;
  }

  public @Nullable Gun gunnersGun(boolean isSuper) {
    return isSuper ? gunnersBoosted : gunners;
  }
}
