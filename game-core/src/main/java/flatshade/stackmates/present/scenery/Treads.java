package flatshade.stackmates.present.scenery;

import flatshade.engine.math.Angle;
import flatshade.engine.scene.Sphere;
import flatshade.engine.world.Point;
import flatshade.stackmates.arena.Belt;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Stage;
import java.util.List;

/** Draws the arrows that run along each belt, at its own speed. */
final class Treads {
  private static final float SPACING = 1.5f;
  private static final float LIFT = 0.03f;

  private final Stage stage;
  private final List<Belt> belts;
  private final Model arrow;
  private final Sphere reach = new Sphere();

  Treads(Stage stage) {
    this.stage = stage;
    belts = stage.match.terrain().belts();
    arrow = stage.models.get("belt-arrow");
  }

  void draw() {
    for (int i = 0; i < belts.size(); i++) {
      if (belts.get(i).runs()) {
        draw(belts.get(i));
      }
    }
  }

  private void draw(Belt belt) {
    Point low = belt.box().position();
    Point size = belt.box().size();
    float x = Block.cells(low.x() + size.x() / 2);
    float y = Block.cells(low.y() + size.y()) + LIFT;
    float z = Block.cells(low.z() + size.z() / 2);
    boolean eastWest = Math.abs(belt.east()) > Math.abs(belt.north());
    float length = Block.cells(eastWest ? size.x() : size.z());
    float width = Math.min(Block.cells(eastWest ? size.z() : size.x()), 2 * SPACING);
    float speed = (float) (eastWest ? belt.east() : belt.north());
    float heading = (float) Angle.heading(belt.east(), belt.north());
    float run = stage.reducedMotion ? 0 : stage.since(0) * Math.abs(speed) % SPACING;
    stage.scene.plain().floor(y);
    for (float along = run; along < length; along += SPACING) {
      float offset = (along - length / 2) * Math.signum(speed);
      reach.set(eastWest ? x + offset : x, y, eastWest ? z : z + offset, width);
      if (stage.scene.camera().sees(reach)) {
        // Each grows as it comes on and shrinks as it goes off, so none overhangs an end.
        float depth = Math.min(1, 2 * Math.min(along, length - along));
        stage.pose.at(reach).yaw(heading).scale(width, 1, depth);
        stage.scene.add(arrow.mesh());
      }
    }
  }
}
