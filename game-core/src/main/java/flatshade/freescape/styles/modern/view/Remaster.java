package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Rng;
import flatshade.engine.world.Area;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the remastered look adds to a scene. All but the flares is made as an area is entered. */
public final class Remaster {
  /** The colour of contact shading. */
  private static final int CREASE = 0x140C30;

  /** Endless ground reaches this far, and lies just under what is drawn at height 0. */
  private static final double GROUND_REACH = 1500;

  private static final double GROUND_HEIGHT = -0.04;

  /** Room in the shadow map for what moves, in cells. */
  private static final double MARGIN = 6;

  private static final int SPARKS = 12;
  private static final int MOST_SPARKLING = 12;

  public final Atmosphere air;

  /** The area's scale, which is how large its grain should be. */
  public final int scale;

  private final Surfaces surfaces;
  private final boolean[] shining;
  private final float[] sunView = new float[12];
  private double shadowSpan;

  Remaster(World world, Area area, @Nullable Sky given, Surfaces surfaces) {
    this.surfaces = surfaces;
    scale = area.scale();
    air = Atmosphere.of(world, area, given, surfaces, Tint.of(world, area, area.palette()));
    shining = Glows.find(surfaces, area.palette(), air.light().glows());
    fitSun();
  }

  /** Three rows of a matrix, from cells to the shadow map's cube, which runs from -1 to 1. */
  public float[] sunView() {
    return sunView;
  }

  /** The longer side of the shadow map, in cells. */
  public double shadowSpan() {
    return shadowSpan;
  }

  /** Fills in a scene that already has its area, paints and placements. */
  void dress(FlatScene scene, int seed) {
    for (int i = 0; i < shining.length; i++) {
      scene.placements.set(i, Placements.SHINES, shining[i] ? 1 : 0);
      scene.placements.set(i, Placements.CASTS, !shining[i] && surfaces.castsShadow(i) ? 1 : 0);
    }
    Backdrop.build(air, seed, scene.backdrop);
    Creases.build(surfaces, scale, CREASE, scene.shading);
    Glows.build(surfaces, shining, scene.paints, air.darkness(), scene.shading);
    if (air.groundPlane() >= 0) {
      double far = GROUND_REACH;
      double y = GROUND_HEIGHT;
      scene.area.item(Vertices.NO_ITEM).colour(air.groundPlane()).layer(0).normal(0, 1, 0);
      scene.area.polygon(new double[] {-far, y, -far, -far, y, far, far, y, far, far, y, -far});
    }
  }

  /** Sparks fly from a solid as it goes, and gather as it comes. */
  void addSparks(FlatScene scene) {
    int count = 0;
    for (int i = 0; i < shining.length && count < MOST_SPARKLING; i++) {
      double presence = scene.placements.get(i, Placements.PRESENCE);
      if (presence > 0 && presence < 1 && surfaces.bulky(i)) {
        count++;
        Extent box = surfaces.boxes.get(i);
        Vec size = box.size();
        Vec middle = box.middle();
        double spread = 1.6 - presence * presence;
        List<Patch> faces = surfaces.faces.get(i);
        int colour = Shades.withBrightness(scene.paints.colour(faces.get(0).material, 0), 0.8);
        scene.flares.items(i, Vertices.NO_ITEM).light(colour, 4);
        Rng random = new Rng(i);
        for (int spark = 0; spark < SPARKS; spark++) {
          scene.flares.halo(
              middle.x() + size.x() * spread * random.between(-0.6, 0.6),
              middle.y() + size.y() * spread * random.between(-0.4, 0.7),
              middle.z() + size.z() * spread * random.between(-0.6, 0.6),
              Math.min(0.4 * scale, 0.08 * size.length()));
        }
      }
    }
  }

  private void fitSun() {
    Vec ahead = air.sun().times(-1);
    Vec right = Vec.towards(air.light().facing() - 90, 0);
    Vec half = surfaces.whole.size().times(0.5);
    List<Vec> axes = List.of(right, ahead.cross(right), ahead);
    for (int row = 0; row < 3; row++) {
      Vec axis = axes.get(row);
      Vec spread = new Vec(Math.abs(axis.x()), Math.abs(axis.y()), Math.abs(axis.z()));
      double reach = half.dot(spread) + (row < 2 ? MARGIN : 10 * MARGIN);
      sunView[4 * row] = (float) (axis.x() / reach);
      sunView[4 * row + 1] = (float) (axis.y() / reach);
      sunView[4 * row + 2] = (float) (axis.z() / reach);
      sunView[4 * row + 3] = (float) (-axis.dot(surfaces.whole.middle()) / reach);
      shadowSpan = row < 2 ? Math.max(shadowSpan, 2 * reach) : shadowSpan;
    }
  }
}
