package flatshade.freescape.games.driller.view;

import flatshade.engine.world.LiveItem;
import flatshade.freescape.games.driller.RigSite;
import flatshade.freescape.styles.modern.view.FlatMesh;
import flatshade.freescape.styles.modern.view.Outline;

/** Outlines where a rig would stand. A site that will not do is crossed out, as is the reason. */
public record RigPreview(RigSite site) implements Outline {
  private static final int GOOD = 0x5CF2D6;
  private static final int BAD = 0xFF4F6D;
  private static final double HALF = RigSite.WIDTH / 2.0;
  private static final double TARGET = 1;

  @Override
  public void draw(FlatMesh mesh) {
    boolean good = site.problem() == null;
    for (int coat = 0; coat < 2; coat++) {
      float width = coat == 0 ? 2.4f : 1.2f;
      mesh.onTop(coat).colour(coat == 0 ? RIM : good ? GOOD : BAD);
      for (int side = 0; side < 4; side++) {
        addSide(side, good, width, mesh);
      }
      LiveItem obstacle = site.obstacle();
      if (obstacle != null) {
        mesh.frame(obstacle.position(), obstacle.item().size(), width);
      }
    }
  }

  /** A quarter of the footprint, of the mark in its middle and of the derrick over that. */
  private void addSide(int side, boolean good, float width, FlatMesh mesh) {
    double x = site.x() + HALF;
    double y = site.y();
    double z = site.z() + HALF;
    int east = side < 2 ? 1 : -1;
    int north = side % 3 == 0 ? 1 : -1;
    double cornerX = x + east * HALF;
    double cornerZ = z + north * HALF;
    mesh.line(cornerX, y, cornerZ, x + north * HALF, y, z - east * HALF, width);
    if (!good) {
      mesh.line(cornerX, y, cornerZ, x, y, z, width);
      return;
    }
    double markX = x + east * TARGET;
    double markZ = z + north * TARGET;
    mesh.line(markX, y, markZ, x + north * TARGET, y, z - east * TARGET, width);
    mesh.line(markX, y, markZ, x + east * 4, y + 10, z + north * 4, width);
    mesh.line(x + east * 4, y + 10, z + north * 4, x, y + RigSite.HEIGHT, z, width);
  }
}
