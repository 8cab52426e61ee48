package flatshade.stackmates.view;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Scene;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import java.util.ArrayList;
import java.util.List;

/**
 * An arena's solids and props, dressed. The name of a solid's colour chooses its look: {@code
 * ground}, a manner that {@link Masonry} knows, or a model to stand in its place. Whatever follows
 * an underscore is ignored, so {@code container_red} and {@code container_blue} can differ in
 * paint.
 */
final class Scenery {
  private static final float APPEAR_SECONDS = 0.22f;
  private static final float FARTHEST = 1000;
  private static final float MARKER_SPAN = 4.6f;

  /** No model reaches further than this from where it stands. */
  private static final float MODEL_REACH = 5;

  /** A solid or a prop, which scripts may show and hide. */
  private static final class Piece {
    final LiveItem item;
    final Model model;

    /** At least as far as any of it lies from its place. */
    final float reach;

    final Occluder occluder = new Occluder();
    final float x;
    final float y;
    final float z;
    final float yaw;
    final float scale;
    float grown;
    boolean shown;

    Piece(
        LiveItem item,
        Model model,
        float reach,
        float x,
        float y,
        float z,
        float yaw,
        float scale) {
      this.item = item;
      this.model = model;
      this.reach = reach;
      this.x = x;
      this.y = y;
      this.z = z;
      this.yaw = yaw;
      this.scale = scale;

      shown = item.visible();
      grown = shown ? 1 : 0;
    }
  }

  private final Models models;
  private final Masonry masonry;
  private final Ground ground;
  private final List<Piece> pieces = new ArrayList<>();

  Scenery(WorldState world, Theme theme, Models models) {
    this.models = models;
    masonry = new Masonry(theme, models);
    List<Block> slabs = new ArrayList<>();
    List<Block> keptClear = new ArrayList<>();
    for (LiveItem item : world.present()) {
      if (item.item() instanceof Solid solid) {
        addSolid(item, solid, world.area().palette(), slabs);
      } else if (item.item() instanceof Prop prop) {
        addProp(item, prop);
      } else if (item.item() instanceof Marker marker) {
        Point at = marker.position();
        keptClear.add(
            new Block(Block.cells(at.x()), 0, Block.cells(at.z()), MARKER_SPAN, 0, MARKER_SPAN));
      }
    }
    ground = new Ground(theme, models, slabs, keptClear);
  }

  private void addSolid(LiveItem item, Solid solid, Palette palette, List<Block> slabs) {
    int material = 0;
    for (int each : solid.materials()) {
      material = material == 0 ? each : material;
    }
    Block block = Block.of(solid);
    if (material == 0 || Math.max(block.width(), block.depth()) > FARTHEST) {
      return;
    }
    String name = palette.material(material).name();
    String look = name.indexOf('_') < 0 ? name : name.substring(0, name.indexOf('_'));
    int colour = palette.colour(material);
    if (look.equals("ground") && solid.shape() instanceof Shape.Cuboid && solid.visible()) {
      slabs.add(block);
      return;
    }
    Model model;
    float yaw = 0;
    if (models.has(look)) {
      model = models.get(look, Integer.toHexString(colour));
      int scatter = Rng.mix(solid.position().x() * 31 + solid.position().z()) % 40;
      // A long model lies along its box; any other faces the camera, more or less.
      yaw =
          block.width() == block.depth() ? 150 + scatter : block.width() > block.depth() ? 180 : 90;
    } else {
      model = models.compose(out -> masonry.solid(out, solid, palette, look, colour));
    }
    float reach = MODEL_REACH + Math.max(block.width(), block.depth()) / 2 + block.height();
    pieces.add(new Piece(item, model, reach, block.x(), block.y(), block.z(), yaw, 1));
  }

  private void addProp(LiveItem item, Prop prop) {
    Row row = prop.model();
    Model model;
    float reach = MODEL_REACH;
    if (row.keyword().equals("patch")) {
      float width = (float) Numbers.clamp(row.number(0), 1.0, FARTHEST);
      float depth = (float) Numbers.clamp(row.number(1), 1.0, FARTHEST);
      reach += Math.max(width, depth);
      model = models.compose(out -> masonry.patch(out, width, depth));
    } else if (models.has(row.keyword())) {
      model =
          models.get(
              row.keyword(),
              row.values().isEmpty() ? "accent" : Integer.toHexString(row.colour(1)));
    } else {
      throw row.fault("there is no model of this name");
    }
    Point at = prop.position();
    float x = Block.cells(at.x());
    float y = Block.cells(at.y());
    float z = Block.cells(at.z());
    pieces.add(
        new Piece(
            item, model, reach * (float) prop.scale(), x, y, z, prop.yaw(), (float) prop.scale()));
  }

  /** Lets what scripts have shown spring up, and what they have hidden go in a cloud of dust. */
  void advance(float seconds, Effects effects) {
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      if (piece.shown != piece.item.visible()) {
        piece.shown = !piece.shown;
        Mesh mesh = piece.model.mesh();
        effects.dustCloud(
            piece.x, piece.y + mesh.centre().y, piece.z, Math.min(mesh.radius(), 2.5f));
      }
      float step = (piece.shown ? seconds : -seconds) / APPEAR_SECONDS;
      piece.grown = Math.max(0, Math.min(1, piece.grown + step));
    }
  }

  void draw(Scene scene, Viewpoint viewpoint, float seconds) {
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      if (piece.grown > 0 && scene.sees(piece.x, piece.y, piece.z, piece.reach)) {
        Mesh mesh = piece.model.mesh();
        piece.occluder.place(mesh, piece.x, piece.y, piece.z, piece.yaw, piece.scale);
        scene.pose.at(piece.x, piece.y, piece.z).yaw(piece.yaw);
        scene.pose.scale(piece.scale, piece.scale * piece.grown, piece.scale);
        scene.floor(piece.y).opacity(piece.occluder.opacity(viewpoint, seconds)).add(mesh);
      }
    }
    ground.draw(scene);
  }
}
