package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Rng;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Sky;
import java.util.List;

/** Meshes a sky as directions from the eye, in the order in which they are painted. */
final class SkyMesh {
  private static final int SEGMENTS = 48;

  /** The bands share this many degrees above the horizon; the first also fills the rest. */
  private static final double BANDED_SKY = 22;

  private static final double BANDED_GROUND = 5;
  private static final int PLANET_FACETS = 6;
  private static final int RING_SEGMENTS = 32;
  private static final double RING_TILT = 17;
  private static final double RING_SQUASH = 0.24;

  private final FlatMesh mesh;
  private final FlatCamera towards = new FlatCamera();

  private SkyMesh(FlatMesh mesh) {
    this.mesh = mesh;
  }

  /** The seed gives each area its own skyline. */
  static void build(Sky sky, int seed, FlatMesh mesh) {
    mesh.clear();
    mesh.item(FlatMesh.SKY);
    SkyMesh builder = new SkyMesh(mesh);
    builder.addSky(sky.bands());
    builder.addStars(sky.stars(), sky.starColour());
    for (Sky.Planet planet : sky.planets()) {
      builder.addPlanet(planet);
    }
    builder.addGround(sky.ground());
    Rng random = new Rng(seed);
    for (Sky.Hills hills : sky.hills()) {
      builder.addHills(hills, random);
    }
  }

  private void addSky(List<Integer> bands) {
    for (int i = 0; i < bands.size(); i++) {
      double top = i == 0 ? 90 : edge(bands.size() - i, bands.size(), BANDED_SKY);
      addBand(bands.get(i), edge(bands.size() - i - 1, bands.size(), BANDED_SKY), top);
    }
  }

  private void addGround(List<Integer> bands) {
    for (int i = 0; i < bands.size(); i++) {
      double bottom = i == bands.size() - 1 ? 90 : edge(i + 1, bands.size(), BANDED_GROUND);
      addBand(bands.get(i), -bottom, -edge(i, bands.size(), BANDED_GROUND));
    }
  }

  /** Bands crowd together towards the horizon, as if seen in perspective. */
  private static double edge(int fromHorizon, int count, double span) {
    double share = (double) fromHorizon / count;
    return span * share * (1 + share) / 2;
  }

  private void addBand(int colour, double bottom, double top) {
    mesh.colour(colour);
    for (int i = 0; i < SEGMENTS; i++) {
      double left = 360.0 * i / SEGMENTS;
      double right = 360.0 * (i + 1) / SEGMENTS;
      addPatch(left, bottom, left, top, right, top, right, bottom);
    }
  }

  private void addStars(int count, int colour) {
    Rng random = new Rng(count);
    for (int i = 0; i < count; i++) {
      double height = random.between(0.08, 1);
      towards.turnTo(
          random.between(0, 360), -Angle.heading(height, Math.sqrt(1 - height * height)), 0);
      double size = random.chance(0.12) ? 0.0028 : 0.0015;
      mesh.colour(colour);
      addFacing(size, -1, -1, -1, 1, 1, 1, 1, -1);
    }
  }

  private void addHills(Sky.Hills hills, Rng random) {
    for (int i = 0; i < hills.count(); i++) {
      Peak peak = Peak.of(hills, i, random);
      mesh.colour(hills.colour());
      addPatch(peak.heading() - peak.reach(), 0, peak.heading(), peak.height(), peak.ridge(), 0);
      mesh.colour(Rgb.mix(hills.colour(), 0, 16));
      addPatch(peak.ridge(), 0, peak.heading(), peak.height(), peak.heading() + peak.reach(), 0);
    }
  }

  private void addPlanet(Sky.Planet planet) {
    towards.turnTo(planet.facing(), -planet.up(), RING_TILT);
    double radius = Angle.sin(planet.size() / 2.0) / Angle.cos(planet.size() / 2.0);
    addRing(planet.ring(), radius, -90);
    double step = 180.0 / PLANET_FACETS;
    for (int row = 0; row < PLANET_FACETS; row++) {
      for (int column = 0; column < PLANET_FACETS; column++) {
        double low = row * step - 90;
        double left = column * step - 90;
        double middle = Angle.cos(low + step / 2) * Angle.sin(left + step / 2);
        // Lit from the upper left.
        int light = (int) (22 * Angle.sin(low + step / 2) - 34 * middle);
        mesh.colour(
            light > 0
                ? Rgb.mix(planet.colour(), 0xFFFFFF, light / 2)
                : Rgb.mix(planet.colour(), 0x100820, -light));
        double[] corners = new double[8];
        for (int i = 0; i < 4; i++) {
          double up = i == 1 || i == 2 ? low + step : low;
          corners[2 * i] = Angle.cos(up) * Angle.sin(i < 2 ? left : left + step);
          corners[2 * i + 1] = Angle.sin(up);
        }
        addFacing(radius, corners);
      }
    }
    addRing(planet.ring(), radius, 90);
  }

  /** Half a ring: the far half is painted before its planet, and the near half after. */
  private void addRing(int colour, double radius, double from) {
    for (int i = 0; i < RING_SEGMENTS / 2 && colour >= 0; i++) {
      double[] corners = new double[8];
      for (int corner = 0; corner < 4; corner++) {
        double angle = from + 360.0 * (i + corner / 2) / RING_SEGMENTS;
        double reach = corner == 1 || corner == 2 ? 1.85 : 1.35;
        corners[2 * corner] = reach * Angle.sin(angle);
        corners[2 * corner + 1] = reach * Angle.cos(angle) * RING_SQUASH;
      }
      mesh.colour(colour);
      addFacing(radius, corners);
    }
  }

  /** A polygon whose corners are pairs of a heading and an angle up. */
  private void addPatch(double... angles) {
    double[] xyz = new double[angles.length / 2 * 3];
    for (int i = 0; i < angles.length / 2; i++) {
      double level = Angle.cos(angles[2 * i + 1]);
      xyz[3 * i] = level * Angle.sin(angles[2 * i]);
      xyz[3 * i + 1] = Angle.sin(angles[2 * i + 1]);
      xyz[3 * i + 2] = level * Angle.cos(angles[2 * i]);
    }
    mesh.polygon(xyz);
  }

  /** A polygon that squarely faces the eye, whose corners are pairs of right and up. */
  private void addFacing(double size, double... corners) {
    double[] xyz = new double[corners.length / 2 * 3];
    for (int i = 0; i < xyz.length; i++) {
      int axis = i % 3;
      double right = towards.rotation(axis) * corners[i / 3 * 2];
      double up = towards.rotation(3 + axis) * corners[i / 3 * 2 + 1];
      xyz[i] = towards.rotation(6 + axis) + size * (right + up);
    }
    mesh.polygon(xyz);
  }
}
