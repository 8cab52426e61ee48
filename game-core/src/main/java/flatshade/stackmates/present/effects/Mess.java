package flatshade.stackmates.present.effects;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Sphere;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;

/**
 * What a fight leaves on the ground. Each kind has a fixed number of places, and when they are all
 * taken its oldest piece goes. Nothing here is in anyone's way.
 */
public final class Mess {
  /** A piece grows while the particles that seem to become it settle. */
  private static final float SETTLED_SECONDS = 0.9f;

  private static final float LARGEST_CRATER = 1.7f;
  private static final double LEVEL = 0.05;

  private final Stage stage;
  private final Rng rng = new Rng(4);
  private final Vec3 probe = new Vec3();
  private final Heap craters;
  private final Heap splinters;
  private final Heap scraps;
  private final Heap wrecks;
  private final Heap[] heaps;

  /** The world's count of showings when the pieces were last checked. */
  private int showings;

  private static final class Piece {
    final Sphere at = new Sphere();
    final Pose pose = new Pose();
    Livery livery = Livery.NEUTRAL;
    int tint;
    float size;
    float left;
  }

  /** The pieces that share a model. One of size 0 is not there. */
  private static final class Heap {
    final Model model;
    final Piece[] pieces;
    int latest;

    Heap(Model model, int most) {
      this.model = model;
      pieces = new Piece[most];
      for (int i = 0; i < most; i++) {
        pieces[i] = new Piece();
      }
    }
  }

  Mess(Stage stage) {
    this.stage = stage;
    craters = new Heap(stage.models.get("crater"), 24);
    splinters = new Heap(stage.models.get("splinter"), 64);
    scraps = new Heap(stage.models.get("scrap"), 20);
    wrecks = new Heap(stage.models.get("wreck"), 8);
    heaps = new Heap[] {craters, splinters, scraps, wrecks};
  }

  /** A blast in an old crater makes no second one. */
  void crater(float x, float y, float z, float radius) {
    float size = Math.min(radius, LARGEST_CRATER);
    for (Piece old : craters.pieces) {
      if (old.size > 0 && Numbers.length(old.at.x - x, old.at.z - z) < 0.8f * (old.size + size)) {
        return;
      }
    }
    leave(craters, x, y, z, size, Livery.NEUTRAL, Rgb.WHITE);
  }

  void splinters(float x, float y, float z, int count, int colour) {
    for (int i = 0; i < count; i++) {
      leave(
          splinters,
          x + random(-2, 2),
          y,
          z + random(-2, 2),
          random(0.25f, 0.45f),
          Livery.NEUTRAL,
          colour);
    }
  }

  /** What is left of a unit. */
  public void scrap(float x, float y, float z, Livery livery) {
    leave(scraps, x, y, z, 0.6f, livery, Rgb.WHITE);
  }

  /** What is left of a vehicle. */
  public void wreck(float x, float y, float z, Livery livery) {
    leave(wrecks, x, y, z, 1.1f, livery, Rgb.WHITE);
  }

  /** Only level ground that keeps still, and is no pad, holds a piece. */
  private void leave(Heap heap, float x, float y, float z, float size, Livery livery, int tint) {
    Terrain terrain = stage.match.terrain();
    float ground = (float) terrain.groundAt(x, y + 0.3, z);
    for (int side = 0; side < 4; side++) {
      probe.set(x + size * Turns.sin(side / 4f), ground, z + size * Turns.cos(side / 4f));
      if (!isHeldUp(probe)
          || terrain.beltUnder(probe.x, ground, probe.z) != null
          || terrain.deckUnder(probe.x, ground, probe.z) != null
          || stage.raise(probe).y > ground) {
        return;
      }
    }
    heap.latest = (heap.latest + 1) % heap.pieces.length;
    Piece piece = heap.pieces[heap.latest];
    piece.at.set(x, ground, z, 1.5f * size);
    piece.pose.at(piece.at).yaw(random(0, 360)).scale(size);
    piece.size = size;
    piece.livery = livery;
    piece.tint = tint;
    piece.left = stage.now;
  }

  private boolean isHeldUp(Vec3 point) {
    return Math.abs(stage.match.terrain().groundAt(point.x, point.y + 0.3, point.z) - point.y)
        < LEVEL;
  }

  /** Clears what lay on ground that a script has taken away. */
  void advance() {
    if (showings == stage.match.world().showings()) {
      return;
    }
    showings = stage.match.world().showings();
    for (Heap heap : heaps) {
      for (Piece piece : heap.pieces) {
        piece.size = piece.size > 0 && isHeldUp(piece.at) ? piece.size : 0;
      }
    }
  }

  /** Where meshes are coarse, only the newer half is drawn. */
  void draw() {
    Scene scene = stage.scene;
    for (Heap heap : heaps) {
      int most = heap.pieces.length;
      for (int age = scene.quality().fine ? most - 1 : most / 2 - 1; age >= 0; age--) {
        Piece piece = heap.pieces[(heap.latest + most - age) % most];
        if (piece.size > 0 && scene.camera().sees(piece.at)) {
          piece
              .pose
              .push()
              .scale(0.01f + Ease.between(stage.now - piece.left, 0.3f, SETTLED_SECONDS));
          scene
              .plain()
              .floor(piece.at.y)
              .tint(piece.tint)
              .add(heap.model.mesh(piece.livery), piece.pose);
          piece.pose.pop();
        }
      }
    }
    scene.plain();
  }

  private float random(float low, float high) {
    return (float) rng.between(low, high);
  }
}
