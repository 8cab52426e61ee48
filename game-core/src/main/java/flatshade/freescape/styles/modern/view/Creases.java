package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.freescape.styles.modern.view.Decals.Spine;
import java.util.ArrayList;
import java.util.List;

/**
 * Contact shading: a soft dark strip on each face, along the line where another solid rises from
 * it. Blocks that stand flush are shaded as one, so a loose block in a wall shows no seam.
 */
final class Creases {
  /** The work grows with the square of the solids, so an area with more goes without. */
  static final int MOST_SOLIDS = 600;

  /** Solids heaped in one place all touch each other; shading stops after so many pairs. */
  private static final int MOST_PAIRS = 6 * MOST_SOLIDS;

  private static final double DARKNESS = 0.5;
  private static final double PROBE = 4 * Patch.CLOSE;

  private final Surfaces surfaces;
  private final double reach;
  private final int colour;
  private final VeilMesh mesh;
  private final List<Integer> solids = new ArrayList<>();
  private int pairs;

  private Creases(Surfaces surfaces, int scale, int colour, VeilMesh mesh) {
    this.surfaces = surfaces;
    this.colour = colour;
    this.mesh = mesh;
    reach = 1.4 + 0.9 * scale;
    for (int i = 0; i < surfaces.items.size(); i++) {
      LiveItem item = surfaces.items.get(i);
      // A shared object that is hidden belongs to another room, or is yet to be put somewhere.
      if (surfaces.bulky(i) && (item.visible() || !item.shared())) {
        solids.add(i);
      }
    }
  }

  static void build(Surfaces surfaces, int scale, int colour, VeilMesh mesh) {
    Creases creases = new Creases(surfaces, scale, colour, mesh);
    if (creases.solids.size() <= MOST_SOLIDS) {
      for (int solid : creases.solids) {
        creases.addRound(solid);
      }
    }
  }

  private void addRound(int solid) {
    Extent box = surfaces.boxes.get(solid);
    List<Integer> neighbours = new ArrayList<>();
    for (int other : solids) {
      if (other != solid && surfaces.boxes.get(other).meets(box.low(), box.high(), PROBE)) {
        neighbours.add(other);
      }
    }
    for (int i = 0; i < neighbours.size() && pairs < MOST_PAIRS; i++, pairs++) {
      for (Patch ground : surfaces.faces.get(neighbours.get(i))) {
        for (Patch wall : surfaces.faces.get(solid)) {
          add(ground, wall, neighbours);
        }
      }
    }
  }

  private void add(Patch ground, Patch wall, List<Integer> neighbours) {
    Vec up = Vec.of(ground.normal, 0);
    Vec facing = Vec.of(wall.normal, 0);
    double lean = facing.dot(up);
    List<Vec> foot = new ArrayList<>();
    double height = 0;
    for (int from = wall.xyz.length - 3, to = 0; to < wall.xyz.length; from = to, to += 3) {
      double start = ground.height(wall.xyz, from) - Patch.CLOSE;
      double end = ground.height(wall.xyz, to) - Patch.CLOSE;
      height = Math.max(height, end);
      if ((start > 0) != (end > 0)) {
        Vec corner = Vec.of(wall.xyz, from);
        Vec crossing = corner.plus(Vec.of(wall.xyz, to).minus(corner), start / (start - end));
        foot.add(crossing.plus(up, -Patch.CLOSE));
      }
    }
    if (foot.size() != 2 || Math.abs(lean) > 0.97) {
      return;
    }
    Vec run = foot.get(1).minus(foot.get(0));
    double half = run.length() / 2;
    double width = Math.min(reach, Math.min(1.2 * height, 0.3 * reach + 2 * half));
    Spine spine =
        new Spine(
            foot.get(0).plus(run, 0.5), run.unit(), facing.plus(up, -lean).unit(), half, width);
    if (half < PROBE || width < PROBE || buried(spine.at(0, PROBE).plus(up, PROBE), neighbours)) {
      return;
    }
    // At a free corner two strips meet in a mitre; against a neighbour, a strip ends square.
    double before = buried(spine.at(-half - PROBE, -PROBE).plus(up, PROBE), neighbours) ? 0 : width;
    double after = buried(spine.at(half + PROBE, -PROBE).plus(up, PROBE), neighbours) ? 0 : width;
    mesh.items(ground.item, wall.item).cover(colour, DARKNESS * Math.min(1, 1.1 - lean));
    Decals.add(
        List.of(
            spine.at(-half, 0),
            spine.at(half, 0),
            spine.at(half + after, width),
            spine.at(-half - before, width)),
        spine,
        ground,
        mesh);
  }

  private boolean buried(Vec point, List<Integer> neighbours) {
    for (int other : neighbours) {
      LiveItem item = surfaces.items.get(other);
      if (surfaces.boxes.get(other).holds(point)
          && item.visible()
          && item.item() instanceof Solid solid
          && solid.shape() instanceof Shape.Cuboid) {
        return true;
      }
    }
    return false;
  }
}
