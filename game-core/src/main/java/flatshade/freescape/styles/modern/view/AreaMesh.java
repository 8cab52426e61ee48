package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Face;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.List;

/**
 * Meshes an area once, hidden objects included. Faces that share a plane are given layers: a flat
 * shape goes over a solid, and otherwise the smaller face over the larger.
 */
final class AreaMesh {
  /** A line must clear its surface across its whole width, and a layer is a fraction of a pixel. */
  private static final int LINE_LAYERS = 12;

  private static final float DOT_WIDTH = 3;

  private AreaMesh() {}

  /** Returns the faces that it drew. */
  static List<Patch> build(List<LiveItem> items, FlatMesh mesh) {
    mesh.clear();
    List<Patch> patches = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i).item() instanceof Solid solid) {
        for (Face face : solid.faces()) {
          if (face.material() != 0) {
            patches.add(new Patch(i, face, solid.shape().flat()));
          }
        }
      } else if (items.get(i).item() instanceof Sensor sensor && sensor.material() != 0) {
        List<Point> dot = List.of(sensor.position(), sensor.position());
        patches.add(new Patch(i, new Face(dot, 0, sensor.material()), true));
      }
    }
    patches.sort(AreaMesh::paintingOrder);
    PatchGrid placed = new PatchGrid(patches);
    for (Patch patch : patches) {
      Patch under = placed.add(patch);
      patch.layer = under == null ? 0 : under.layer + 1;
      // Shared items move, so where they were written says nothing of what they will lie on.
      if (patch.flat && items.get(patch.item).shared()) {
        patch.layer++;
      }
      add(patch, patch.isLine() && under != null ? under.normal : patch.normal, mesh);
    }
    return patches;
  }

  private static int paintingOrder(Patch one, Patch other) {
    if (one.flat != other.flat) {
      return one.flat ? 1 : -1;
    }
    return one.area > other.area ? -1 : one.area < other.area ? 1 : 0;
  }

  private static void add(Patch patch, double[] normal, FlatMesh mesh) {
    double[] xyz = patch.xyz;
    mesh.item(patch.item).material(patch.material).normal(normal[0], normal[1], normal[2]);
    if (!patch.isLine()) {
      mesh.layer(patch.layer).polygon(xyz);
      return;
    }
    boolean dot = xyz[0] == xyz[3] && xyz[1] == xyz[4] && xyz[2] == xyz[5];
    // A dot is a line just long enough to have a direction.
    double top = dot ? xyz[4] + Patch.CLOSE : xyz[4];
    mesh.layer(patch.layer + LINE_LAYERS)
        .line(xyz[0], xyz[1], xyz[2], xyz[3], top, xyz[5], dot ? DOT_WIDTH : 1);
  }
}
