package flatshade.freescape.styles.modern.view;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Item;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.freescape.styles.modern.view.Decals.Spine;
import java.util.ArrayList;
import java.util.List;

/** What shines in an area, and the halos and pools of light that show it. */
final class Glows {
  /** Each one costs its halo's pixels. */
  private static final int MOST = 48;

  private static final double LARGEST_HALO = 20;

  private Glows() {}

  /**
   * Which items shine: those painted in one of the colours, and crystals. A crystal is a pyramid
   * that changes energy or shield when shot, for better or worse. Pyramids that look just like one
   * shine too, so that the glow does not tell a player which to shoot.
   */
  static boolean[] find(Surfaces surfaces, Palette palette, List<Integer> colours) {
    List<Solid> crystals = new ArrayList<>();
    for (int i = 0; i < surfaces.items.size() && crystals.size() < MOST; i++) {
      if (surfaces.items.get(i).item() instanceof Solid solid && isCrystal(solid)) {
        crystals.add(solid);
      }
    }
    boolean[] shining = new boolean[surfaces.items.size()];
    for (int i = 0; i < shining.length; i++) {
      for (Patch face : surfaces.faces.get(i)) {
        shining[i] |= !colours.isEmpty() && colours.contains(palette.colour(face.material));
      }
      for (Solid crystal : crystals) {
        shining[i] |=
            !surfaces.faces.get(i).isEmpty() && alike(crystal, surfaces.items.get(i).item());
      }
    }
    return shining;
  }

  private static boolean isCrystal(Solid solid) {
    boolean charges = false;
    for (Instruction step : solid.script().instructions()) {
      charges |=
          step.trigger() == Trigger.SHOT
              && (step.opcode() == Opcode.ADDENERGY || step.opcode() == Opcode.ADDSHIELD);
    }
    return charges && solid.shape() instanceof Shape.Pyramid;
  }

  private static boolean alike(Solid crystal, Item item) {
    Point size = item.size();
    return item instanceof Solid solid
        && size.equals(crystal.size())
        && solid.shape().equals(crystal.shape())
        && solid.materials().equals(crystal.materials());
  }

  static void build(
      Surfaces surfaces, boolean[] shining, Paints paints, double dark, VeilMesh mesh) {
    int total = 0;
    for (boolean shines : shining) {
      total += shines ? 1 : 0;
    }
    // The halos of a roomful of crystals would add up to a fog.
    double strength = surfaces.roofed() && total > 4 ? 0.5 : 1;
    int count = 0;
    for (int i = 0; i < shining.length && count < MOST; i++) {
      if (shining[i] && surfaces.bulky(i)) {
        count++;
        Extent box = surfaces.boxes.get(i);
        Vec middle = box.middle();
        double radius = Math.min(LARGEST_HALO, 1.05 * box.size().length());
        int colour =
            Shades.withBrightness(Shades.vivid(lightest(surfaces.faces.get(i), paints)), 0.76);
        mesh.softLight(colour, 0.2 + 0.35 * dark);
        double floor = addPools(surfaces, i, middle, 1.3 * radius, mesh);
        mesh.items(i, Vertices.NO_ITEM)
            .lyingOn(new Vec(0, 0, 0), 0)
            .softLight(colour, strength * (0.55 + 0.4 * dark));
        mesh.haloOver(floor, middle, radius);
      }
    }
  }

  private static int lightest(List<Patch> faces, Paints paints) {
    int best = 0;
    for (Patch face : faces) {
      int colour = paints.colour(face.material, 0);
      best = Shades.brightness(colour) > Shades.brightness(best) ? colour : best;
    }
    return best;
  }

  /** Light on whatever is level and just below. Returns the drop to the widest, or 0. */
  private static double addPools(
      Surfaces surfaces, int item, Vec from, double radius, VeilMesh mesh) {
    double floor = 0;
    double widest = 0;
    for (int other = 0; other < surfaces.items.size(); other++) {
      if (other == item
          || !surfaces.bulky(other)
          || !surfaces.boxes.get(other).meets(from, from, radius)) {
        continue;
      }
      for (Patch face : surfaces.faces.get(other)) {
        double drop = from.y() - face.xyz[1];
        if (face.normal[1] > 0.999 && drop > 0 && drop < 0.8 * radius) {
          double reach = Math.sqrt(radius * radius - drop * drop);
          Vec under = new Vec(from.x(), face.xyz[1], from.z());
          Spine spine = new Spine(under, new Vec(1, 0, 0), new Vec(0, 0, 1), 0, reach);
          List<Vec> square =
              List.of(
                  spine.at(-reach, -reach),
                  spine.at(-reach, reach),
                  spine.at(reach, reach),
                  spine.at(reach, -reach));
          Decals.add(square, spine, face, mesh.items(other, item));
          if (face.area > widest) {
            widest = face.area;
            floor = drop;
          }
        }
      }
    }
    return floor;
  }
}
