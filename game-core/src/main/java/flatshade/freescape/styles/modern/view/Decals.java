package flatshade.freescape.styles.modern.view;

import java.util.ArrayList;
import java.util.List;

/** Lays soft marks on faces, cut to fit them. */
final class Decals {
  /** Over the markings on a face, and under its lines. */
  private static final int LAYER = 6;

  private Decals() {}

  /** A segment in a face's plane, from which a mark fades out over {@code reach}. */
  record Spine(Vec middle, Vec along, Vec across, double halfLength, double reach) {
    /** The point so far along from the middle, and so far across, in cells. */
    Vec at(double lengthways, double sideways) {
      return middle.plus(along, lengthways).plus(across, sideways);
    }
  }

  /** Adds the part of a convex outline that is on a face, in the mesh's present colour. */
  static void add(List<Vec> outline, Spine spine, Patch face, VeilMesh mesh) {
    Vec normal = Vec.of(face.normal, 0);
    List<Vec> kept = outline;
    for (int from = face.xyz.length - 3, to = 0; to < face.xyz.length; from = to, to += 3) {
      Vec corner = Vec.of(face.xyz, from);
      kept = cut(kept, corner, normal.cross(Vec.of(face.xyz, to).minus(corner)));
    }
    mesh.lyingOn(normal, LAYER);
    for (int i = 2; i < kept.size(); i++) {
      addCorner(kept.get(0), spine, mesh);
      addCorner(kept.get(i - 1), spine, mesh);
      addCorner(kept.get(i), spine, mesh);
    }
  }

  private static void addCorner(Vec corner, Spine spine, VeilMesh mesh) {
    Vec offset = corner.minus(spine.middle).times(1 / spine.reach);
    mesh.capsule(offset.dot(spine.along), offset.dot(spine.across), spine.halfLength / spine.reach)
        .corner(corner);
  }

  /** What is left of a polygon on the side of a plane that {@code inwards} points to. */
  private static List<Vec> cut(List<Vec> polygon, Vec onPlane, Vec inwards) {
    List<Vec> kept = new ArrayList<>();
    for (int i = 0; i < polygon.size(); i++) {
      Vec from = polygon.get(i);
      Vec to = polygon.get((i + 1) % polygon.size());
      double start = from.minus(onPlane).dot(inwards);
      double end = to.minus(onPlane).dot(inwards);
      if (start >= 0) {
        kept.add(from);
      }
      if (start * end < 0) {
        kept.add(from.plus(to.minus(from), start / (start - end)));
      }
    }
    return kept;
  }
}
