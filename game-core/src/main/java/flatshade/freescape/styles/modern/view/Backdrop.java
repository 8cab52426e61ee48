package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Sky;
import java.util.List;

/** Meshes the remastered sky as directions from the eye, in the order in which they are painted. */
final class Backdrop {
  private static final int SEGMENTS = 32;
  private static final double[] SKY_ROWS = {0, 2, 5, 9, 14, 20, 28, 38, 52, 70, 90};
  private static final double[] GROUND_ROWS = {0, 1.5, 5, 20, 90};
  private static final double BANDED_SKY = 28;
  private static final double BANDED_GROUND = 5;
  private static final int SUNLIGHT = 0xFFD9A0;
  private static final int PLANET_ROWS = 18;
  private static final int PLANET_COLUMNS = 10;
  private static final double[] RING_RADII = {1.3, 1.42, 1.6, 1.66, 1.72, 1.9};
  private static final double[] RING_LIGHT = {0.45, 0.95, 1, 0.3, 0.9, 0.5};

  private final Atmosphere air;
  private final Sky sky;
  private final VeilMesh mesh;

  private Backdrop(Atmosphere air, VeilMesh mesh) {
    this.air = air;
    this.mesh = mesh;
    sky = air.sky();
  }

  /** The seed gives each area its own skyline. */
  static void build(Atmosphere air, int seed, VeilMesh mesh) {
    mesh.clear();
    if (air.indoors()) {
      return;
    }
    mesh.items(Vertices.SKY, Vertices.NO_ITEM);
    Backdrop backdrop = new Backdrop(air, mesh);
    backdrop.addDome(SKY_ROWS, 1);
    backdrop.addStars();
    if (air.sky().planets().isEmpty() || air.sky().planets().get(0).ring() != Sky.Planet.DISC) {
      backdrop.addSun();
    }
    for (Sky.Planet planet : air.sky().planets()) {
      backdrop.addPlanet(planet);
    }
    backdrop.addDome(GROUND_ROWS, -1);
    Rng random = new Rng(seed);
    for (Sky.Hills hills : air.sky().hills()) {
      backdrop.addHills(hills, random);
    }
  }

  private void addDome(double[] rows, int side) {
    Vec[][] points = new Vec[rows.length][SEGMENTS + 1];
    int[][] colours = new int[rows.length][SEGMENTS + 1];
    for (int row = 0; row < rows.length; row++) {
      for (int i = 0; i <= SEGMENTS; i++) {
        double heading = 360.0 * i / SEGMENTS;
        points[row][i] = Vec.towards(heading, side * rows[row]);
        colours[row][i] = side > 0 ? skyAt(heading, rows[row]) : groundAt(rows[row]);
      }
    }
    mesh.sheet(points, colours);
  }

  private int skyAt(double heading, double up) {
    int colour = blend(sky.bands(), 1 - Math.sqrt(Math.min(1, up / BANDED_SKY)));
    Vec way = Vec.towards(heading, up);
    // A band of far stars crosses the night.
    double band = Math.max(0, 1 - 3.2 * Math.abs(way.dot(Vec.towards(250, 42))));
    double cloud = 0.7 + 0.3 * Angle.sin(5 * heading + 9 * up);
    colour = Shades.mix(colour, 0x8878D8, sky.stars() > 0 ? 0.2 * band * cloud : 0);
    double near = Math.max(0, way.dot(air.sun()));
    near *= near * near;
    int glare = Shades.mix(sky.bands().get(sky.bands().size() - 1), SUNLIGHT, 0.25);
    return Shades.mix(colour, glare, hasSun() ? 0.4 * near * near : 0);
  }

  private int groundAt(double down) {
    if (air.groundPlane() >= 0) {
      return Shades.mix(air.groundPlane(), air.haze(), Atmosphere.THICKEST_HAZE);
    }
    int ground = sky.ground().isEmpty() ? 0 : blend(sky.ground(), down / BANDED_GROUND);
    return Shades.mix(ground, air.haze(), 0.4 / (1 + down / 3));
  }

  private static int blend(List<Integer> bands, double share) {
    double place = Numbers.clamp(share, 0, 1) * (bands.size() - 1);
    int first = Numbers.floor(place);
    int second = Math.min(first + 1, bands.size() - 1);
    return Shades.mix(bands.get(first), bands.get(second), place - first);
  }

  private void addStars() {
    Rng random = new Rng(sky.stars());
    for (int i = 0; i < sky.stars(); i++) {
      double height = random.between(0.05, 1);
      double up = Angle.heading(height, Math.sqrt(1 - height * height));
      Vec way = Vec.towards(random.between(0, 360), up);
      boolean bright = random.chance(0.1);
      int colour = Shades.mix(sky.starColour(), random.chance(0.5) ? 0xFFC890 : 0x90B8FF, 0.3);
      mesh.light(colour, Math.min(1, 5 * height) * (bright ? 2 : random.between(0.6, 1.6)));
      mesh.halo(way.x(), way.y(), way.z(), bright ? 0.007 : 0.0045);
    }
  }

  /**
   * Over endless ground, the light is that of the sky's planet. One straight overhead is not drawn.
   */
  private boolean hasSun() {
    boolean moonlit = air.groundPlane() >= 0 && !sky.planets().isEmpty();
    return air.light().shadows() && air.light().up() < 90 && !moonlit;
  }

  private void addSun() {
    if (hasSun()) {
      Vec way = air.sun();
      mesh.light(SUNLIGHT, 0.6).halo(way.x(), way.y(), way.z(), 0.22);
      mesh.light(0xFFF0D0, 14).halo(way.x(), way.y(), way.z(), 0.035);
    }
  }

  private void addPlanet(Sky.Planet planet) {
    Vec middle = Vec.towards(planet.facing(), planet.up());
    double radius = Angle.sin(planet.size() / 2.0) / Angle.cos(planet.size() / 2.0);
    Vec level = Vec.towards(planet.facing() + 90, 0);
    Vec upright = middle.cross(level);
    Vec right = level.times(Angle.cos(17)).plus(upright, Angle.sin(17)).times(radius);
    Vec up = middle.cross(right);
    int behind = skyAt(planet.facing(), Math.max(0, planet.up()));
    mesh.light(planet.colour(), 0.25 + 0.6 * air.darkness());
    mesh.halo(middle.x(), middle.y(), middle.z(), 2.1 * radius);
    addRing(planet.ring(), behind, middle, right, up, 1);
    Vec lit = new Vec(air.sun().dot(level) < 0 ? -0.75 : 0.75, 0.3, 0.6).unit();
    Vec[][] points = new Vec[PLANET_ROWS + 1][PLANET_COLUMNS + 1];
    int[][] colours = new int[PLANET_ROWS + 1][PLANET_COLUMNS + 1];
    for (int row = 0; row <= PLANET_ROWS; row++) {
      for (int i = 0; i <= PLANET_COLUMNS; i++) {
        double latitude = 180.0 * row / PLANET_ROWS - 90;
        double longitude = 180.0 * i / PLANET_COLUMNS - 90;
        Vec normal = Vec.towards(longitude, latitude);
        points[row][i] = middle.plus(right, normal.x()).plus(up, normal.y());
        double belt = Angle.sin(9 * latitude + 50 * Angle.sin(2 * longitude + 3 * latitude));
        int surface =
            Shades.mix(planet.colour(), belt > 0 ? Rgb.WHITE : behind, 0.25 * belt * belt);
        int night = Shades.mix(behind, planet.colour(), 0.12 + 0.2 * (1 - normal.z()));
        colours[row][i] =
            planet.ring() == Sky.Planet.DISC
                ? planet.colour()
                : Shades.mix(night, surface, 0.15 + 1.35 * normal.dot(lit));
      }
    }
    mesh.sheet(points, colours);
    addRing(planet.ring(), behind, middle, right, up, -1);
  }

  /** Half a ring: the far half is painted before its planet, and the near half after. */
  private void addRing(int colour, int behind, Vec middle, Vec right, Vec up, int side) {
    if (colour < 0) {
      return;
    }
    Vec[][] points = new Vec[RING_RADII.length][SEGMENTS / 2 + 1];
    int[][] colours = new int[RING_RADII.length][SEGMENTS / 2 + 1];
    for (int row = 0; row < RING_RADII.length; row++) {
      for (int i = 0; i <= SEGMENTS / 2; i++) {
        double angle = 360.0 * i / SEGMENTS;
        points[row][i] =
            middle
                .plus(right, RING_RADII[row] * Angle.cos(angle))
                .plus(up, RING_RADII[row] * Angle.sin(angle) * side * 0.24);
        colours[row][i] = Shades.mix(behind, colour, RING_LIGHT[row]);
      }
    }
    mesh.sheet(points, colours);
  }

  /** Each peak has a lit side and a shaded one, and stands in mist. */
  private void addHills(Sky.Hills hills, Rng random) {
    for (int i = 0; i < hills.count(); i++) {
      Peak peak = Peak.of(hills, i, random);
      boolean litFromLeft = Angle.signed(air.light().facing() - peak.heading()) < 0;
      for (int side = -1; side <= 1; side += 2) {
        int colour = Shades.mix(hills.colour(), 0x100828, (side < 0) == litFromLeft ? 0 : 0.2);
        mesh.cover(colour, 1).corner(Vec.towards(peak.heading(), peak.height()));
        mesh.cover(Shades.mix(colour, air.haze(), 0.5), 1).corner(Vec.towards(peak.ridge(), 0));
        mesh.corner(Vec.towards(peak.heading() + side * peak.reach(), 0));
      }
    }
  }
}
