package flatshade.stackmates.tables;

/**
 * How something shoots: a hand weapon, a vehicle's mount or an eye beam.
 *
 * @param damage of one pellet, or at the centre of a blast
 * @param reload ticks between shots
 * @param range cells
 * @param speed cells a second; 0 for a style that hits at once
 * @param blast radius in cells; 0 for none
 * @param count pellets a shot, bomblets a cluster, or victims a chain
 * @param spread degrees either side of the aim
 * @param ammo shots when full; 0 for a gun that needs none
 */
public record Gun(
    Style style,
    int damage,
    int reload,
    double range,
    double speed,
    double blast,
    int count,
    int spread,
    int ammo) {

  /** No gun reaches further than this many cells, so that every shooter is on screen. */
  public static final double MAX_RANGE = 9;

  /** What the flying class has in place of a weapon. */
  public static final Gun EYE_BEAM = new Gun(Style.BEAM, 13, 26, 6.5, 0, 0, 1, 0, 0);

  /** How a shot travels. */
  public enum Flight {
    /** Along the aim, until it hits or runs out of range. */
    STRAIGHT,
    /** In an arc, over cover and friends, to the point aimed at. */
    ARC,
    /** It hits at once. */
    INSTANT
  }

  /** The ways in which weapons differ in use. */
  public enum Style {
    /** A stream of bullets. */
    SPRAY(Flight.STRAIGHT),
    /** A stream that starts slowly and speeds up while the trigger is held. */
    SPIN_UP(Flight.STRAIGHT),
    /** A fan of pellets that shoves what it hits. */
    SPREAD(Flight.STRAIGHT),
    /** Explodes on whatever it meets. */
    ROCKET(Flight.STRAIGHT),
    /** A slow rocket that steers towards an enemy. */
    HOMING(Flight.STRAIGHT),
    /** Passes through enemies and leaves them burning. */
    FLAME(Flight.STRAIGHT),
    /** Slows, then freezes; the frozen take double damage. */
    FREEZE(Flight.STRAIGHT),
    /** Explodes where it lands. */
    LOB(Flight.ARC),
    /** Lies where it lands, and explodes after a while. */
    FUSE(Flight.ARC),
    /** Explodes where it lands and scatters bomblets. */
    CLUSTER(Flight.ARC),
    /** Jumps from one enemy to the next. */
    CHAIN(Flight.INSTANT),
    /** Hits every enemy along a line. */
    BEAM(Flight.INSTANT);

    private final Flight flight;

    Style(Flight flight) {
      this.flight = flight;
    }

    public Flight flight() {
      return flight;
    }
  }

  /** The super version: harder, wider and longer lasting, but reaching no further. */
  public Gun boosted() {
    // Two more, so that a fan keeps its middle pellet.
    int more = count > 1 ? count + 2 : count;
    return new Gun(
        style, (damage * 3 + 1) / 2, reload, range, speed, blast * 1.2, more, spread, ammo * 3 / 2);
  }
}
