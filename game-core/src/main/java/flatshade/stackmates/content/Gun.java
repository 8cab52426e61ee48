package flatshade.stackmates.content;

import flatshade.engine.math.Numbers;
import java.util.List;

/**
 * How something shoots: a hand weapon, a vehicle's mount or an eye beam. It is a trigger, a flight
 * and what a hit does.
 *
 * @param ammo shots when full; 0 for a gun that needs none
 * @param reload ticks between shots
 * @param spinUp it starts this many ticks a shot slower, and sheds one with each shot
 * @param stores how many shots it saves up while it is not fired, to let go at once
 * @param count pellets a shot, or victims a chain
 * @param speed cells a second; 0 for a flight that hits at once
 * @param spread degrees either side of the aim
 * @param fuse ticks for which an arcing shot flies and lies before it goes off; 0 for on landing
 * @param trip a shot that lies goes off early when an enemy comes this near; 0 for never
 * @param stings a shot that lies hurts enemies within its blast this many ticks apart, in place of
 *     going off; 0 for never
 * @param damage of one pellet, or at the centre of a blast
 * @param blast radius in cells; 0 for none
 * @param scatter how many bomblets it bursts into
 * @param effects the amount of each {@link Effect}
 * @param againstVehicles the share of its damage that vehicles take
 * @param againstBuildings the same for buildings and stacks
 */
public record Gun(
    Label label,
    boolean isSuper,
    int ammo,
    int reload,
    int spinUp,
    int stores,
    int count,
    Flight flight,
    double range,
    double speed,
    int spread,
    int fuse,
    double trip,
    int stings,
    int damage,
    double blast,
    int scatter,
    List<Integer> effects,
    double againstVehicles,
    double againstBuildings,
    Look look)
    implements Named {
  /** No gun reaches further than this many cells, so that every shooter is on screen. */
  public static final double MAX_RANGE = 9;

  private static final int MOST_PELLETS = 12;

  /** How often an enemy is stung before getting away. */
  private static final int USUAL_STINGS = 4;

  /**
   * How it looks and sounds.
   *
   * @param colour of the model's paint; negative for the usual
   * @param shot a model, {@code flame}, or {@code self} for a weapon that is itself thrown
   */
  public record Look(Word model, int colour, Word shot, Word sound) {
    public boolean isThrown() {
      return shot.text().equals("self");
    }
  }

  static Gun read(Fields fields, Label label, int ammo) {
    Flight flight = fields.oneOf("flight", Flight.ALL);
    double speed =
        flight.instant() ? fields.number("speed", 0, 60, 0) : fields.number("speed", 2, 60);
    int fuse = fields.whole("fuse", 0, 3600, 0);
    double trip = fields.number("trip", 0, 6, 0);
    int stings = fields.whole("stings", 0, 600, 0);
    double blast = fields.number("blast", 0, 6, 0);
    if (fuse > 0 && (flight != Flight.ARC || blast == 0)) {
      throw fields.fault("a 'fuse' needs 'flight arc' and a 'blast'; 'fuse 0' removes it");
    }

    if (fuse == 0 && trip + stings > 0) {
      throw fields.fault("'trip' and 'stings' need a 'fuse'");
    }
    return new Gun(
        label,
        false,
        ammo,
        fields.whole("reload", 2, 600),
        fields.whole("spin-up", 0, 60, 0),
        fields.whole("stores", 1, 6, 1),
        fields.whole("count", 1, MOST_PELLETS, 1),
        flight,
        fields.number("range", 2, MAX_RANGE),
        flight.instant() ? 0 : speed,
        fields.whole("spread", 0, 180, 0),
        fuse,
        trip,
        stings,
        fields.whole("damage", 0, Fields.MOST_DAMAGE),
        blast,
        fields.whole("scatter", 0, MOST_PELLETS, 0),
        fields.effects(),
        fields.number("against-vehicles", 0, 10, 1),
        fields.number("against-buildings", 0, 10, 1),
        look(fields));
  }

  private static Look look(Fields fields) {

    Word shot = fields.word("shot", "tracer");
    boolean shown = fields.kind.equals("weapon") || shot.text().equals("self");
    return new Look(
        shown ? fields.word("model") : fields.word("model", ""),
        fields.colour(),
        shot,
        fields.word("sound", "bullet"));
  }

  public double secondsToFly(double cells) {
    return speed == 0 ? 0 : cells / speed;
  }

  public boolean arcs() {
    return flight == Flight.ARC;
  }

  public int amount(Effect effect) {
    return effects.get(effect.ordinal());
  }

  /** Damage a tick, if everything hits. */
  public double firepower() {
    int hits = stings > 0 ? USUAL_STINGS : flight == Flight.RETURNING ? 2 : 1;
    return (double) damage * count * hits * Math.max(1, scatter) / reload;
  }

  /** How many shots a pull of the trigger lets go, so many ticks after the last. */
  public int salvo(int idleTicks) {
    return Numbers.clamp(idleTicks / reload, 1, stores);
  }

  /** This plain gun's super version, which follows it in a match's list of guns. */
  Gun superAmong(List<Gun> guns) {
    return guns.get(guns.indexOf(this) + 1);
  }

  /** The super version: harder, wider and longer lasting, but reaching no further. */
  Gun boosted() {
    // Two more, so that a fan keeps its middle pellet.
    return new Gun(
        label,
        true,
        ammo * 3 / 2,
        reload,
        spinUp,
        stores,
        count > 1 ? count + 2 : count,
        flight,
        range,
        speed,
        spread,
        fuse,
        trip,
        stings,
        (damage * 3 + 1) / 2,
        blast * 1.2,
        scatter > 0 ? scatter + 2 : 0,
        effects,
        againstVehicles,
        againstBuildings,
        look);
  }
}
