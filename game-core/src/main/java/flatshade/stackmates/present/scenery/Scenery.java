package flatshade.stackmates.present.scenery;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Sphere;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Belt;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Occluder;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An arena's solids and props, dressed, as scripts and animations show and move them. */
public final class Scenery {
  private static final float APPEAR_SECONDS = 0.22f;

  /** A fine mesh reaches at most this much further than its coarse one. */
  private static final float DETAIL_REACH = 0.5f;

  /** A solid or a prop, which scripts may show and hide. */
  private static final class Piece {
    /** All of it and its shadow: a generous guess until it is first drawn. */
    final Sphere reach = new Sphere();

    final LiveItem item;
    final Model model;
    final Pose pose = new Pose();
    final float floor;
    final float yaw;
    @Nullable Carriage carriage;
    @Nullable Occluder occluder;
    float grown;
    boolean shown;

    Piece(LiveItem item, Dressing.Dress dress) {
      this.item = item;
      model = dress.model();
      yaw = dress.yaw();
      floor = dress.y();
      reach.set(dress.x(), floor, dress.z(), dress.reach() * dress.scale());
      pose.at(reach).yaw(yaw).scale(dress.scale());
      shown = item.visible();
      grown = shown ? 1 : 0;
    }
  }

  private final Stage stage;
  private final Flourishes effects;

  private final WorldState world;
  private final Dressing dressing;
  private final Ground ground;
  private final Treads treads;
  private final List<Piece> pieces = new ArrayList<>();

  /** The world's revision when every piece was last at rest. */
  private int settled = -1;

  public Scenery(Stage stage, Flourishes effects) {
    this.stage = stage;
    this.effects = effects;

    world = stage.match.world();
    treads = new Treads(stage);
    dressing = new Dressing(stage.theme, stage.models);
    List<Block> slabs = new ArrayList<>();
    List<Item> items = new ArrayList<>();
    for (LiveItem item : world.present()) {
      items.add(item.item());
      if (item.item() instanceof Solid solid && Dressing.material(solid) != 0) {
        addSolid(item, solid, world.area().palette(), slabs);
      } else if (item.item() instanceof Prop prop) {
        pieces.add(new Piece(item, dressing.prop(prop)));
      }
    }
    ground = new Ground(stage.theme, stage.models, slabs, items);
  }

  private void addSolid(LiveItem item, Solid solid, Palette palette, List<Block> slabs) {
    Block block = Block.of(solid);
    String look = Dressing.look(solid, palette);
    boolean ground = look.equals(Dressing.GROUND);
    if (ground && solid.shape() instanceof Shape.Cuboid && solid.visible() && !item.mobile()) {
      slabs.add(block);
      return;
    }
    Piece piece =
        new Piece(item, dressing.solid(solid, palette, conveys(item) && !ground ? "belt" : look));
    piece.carriage = item.mobile() ? new Carriage(item, block) : null;
    pieces.add(piece);
  }

  private boolean conveys(LiveItem item) {
    for (Belt belt : stage.match.terrain().belts()) {
      if (belt.box().equals(item)) {
        return true;
      }
    }
    return false;
  }

  /** Lets what scripts have shown spring up, and what they have hidden go in a cloud of dust. */
  public void advance() {
    if (settled == world.showings()) {
      return;
    }
    settled = world.showings();
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      if (piece.shown != piece.item.visible()) {
        piece.shown = !piece.shown;
        Sphere bounds = piece.model.mesh().bounds();
        Vec3 middle = new Vec3();
        piece.pose.place(bounds, middle);
        effects.dustCloud(middle.x, middle.y, middle.z, Math.min(bounds.radius, 2.5f));
      }
      float step = (piece.shown ? stage.elapsed : -stage.elapsed) / APPEAR_SECONDS;
      piece.grown = Ease.between(piece.grown + step, 0, 1);
      settled = piece.grown == (piece.shown ? 1 : 0) ? settled : -1;
    }
  }

  public void draw(Viewpoint viewpoint) {
    Scene scene = stage.scene;
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      if (piece.grown > 0 && (piece.carriage != null || scene.camera().sees(piece.reach))) {
        draw(piece, scene, viewpoint);
      }
    }
    treads.draw();
    ground.draw(scene);
  }

  private void draw(Piece piece, Scene scene, Viewpoint viewpoint) {
    Mesh mesh = piece.model.mesh();
    if (piece.occluder == null) {
      piece.occluder = new Occluder(mesh, piece.pose);
      piece.pose.place(mesh.bounds(), piece.reach);
      piece.reach.radius = (mesh.bounds().radius + DETAIL_REACH) * piece.pose.growth();
      Scene.includeShadow(piece.reach);
    }
    if (piece.carriage != null) {
      piece.occluder.follow(mesh, piece.carriage.pose(piece.pose, stage).yaw(piece.yaw));
    }
    piece.occluder.fade(scene.floor(piece.floor), viewpoint);
    if (piece.grown == 1) {
      scene.add(mesh, piece.pose);
    } else {
      scene.add(mesh, piece.pose.push().scale(1, piece.grown, 1));
      piece.pose.pop();
    }
  }
}
