package flatshade.stackmates.present.scenery;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Stance;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.stage.Glide;
import flatshade.stackmates.present.stage.Stage;

/** Poses a piece of scenery where its animations have taken it. */
final class Carriage {
  private final LiveItem item;
  private final Block written;
  private final Glide glide = new Glide();
  private final Vec3 origin = new Vec3();
  private final Vec3[] axes = {new Vec3(), new Vec3(), new Vec3()};

  Carriage(LiveItem item, Block written) {
    this.item = item;
    this.written = written;
  }

  Pose pose(Pose out, Stage stage) {
    Stance stance = item.stance();
    origin.set(placed(stance, 0), placed(stance, 1), placed(stance, 2));
    for (int axis = 0; axis < axes.length; axis++) {
      axes[axis].set(
          (float) stance.at(0, axis), (float) stance.at(1, axis), (float) stance.at(2, axis));
    }
    return out.at(glide.towards(origin, stage), axes[0], axes[1], axes[2]);
  }

  private float placed(Stance stance, int axis) {
    return (float)
        (stance.rotate(axis, written.x(), written.y(), written.z())
            + stance.at(axis, 3) / Point.CELL);
  }
}
