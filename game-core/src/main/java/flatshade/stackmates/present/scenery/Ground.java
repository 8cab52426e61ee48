package flatshade.stackmates.present.scenery;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.scene.Flats;
import flatshade.engine.scene.MeshBuilder;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Solids;
import flatshade.engine.scene.Sphere;
import flatshade.engine.world.Item;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.content.Theme.Hue;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Dresses an arena's ground: tiles and litter on top, uneven blocks along open edges, and bands
 * that fade into the void. It is cut into chunks, which are built and drawn only when in view.
 */
public final class Ground {
  private static final float CHUNK = 6;
  private static final float TILE = 1.5f;
  private static final float[] BAND_WIDTHS = {2.2f, 1.2f, 0.42f};
  private static final List<Hue> BANDS = List.of(Hue.DEEP, Hue.SHALLOW, Hue.SURF);
  private static final float FLOTSAM_REACH = 13;
  private static final List<String> PIECES =
      List.of("-edge", "-litter", "-verge", "-growth", "-flotsam");

  /** A theme has so many features, and at most one lies in each square of about this many cells. */
  private static final int FEATURES = 4;

  private static final float PLOT = 4.2f;
  private static final float FEATURE_SPAN = 2.4f;
  private static final int MOST_FLOTSAM = 1500;
  private static final int WEATHERED = 0x8A5F66;
  private static final double VERGE_CHANCE = 0.22;

  /** A small model and its place. */
  private record Stamp(
      String model,
      int paint,
      float x,
      float y,
      float z,
      float yaw,
      float width,
      float height,
      float depth) {}

  private record Chunk(Sphere reach, List<Stamp> stamps, Model model) {}

  private final Theme theme;
  private final Models models;
  private final List<Block> blocks;
  private final List<Block> keptClear = new ArrayList<>();
  private final Rng rng = new Rng(1);
  private final Map<Integer, Chunk> chunksByPlace = new HashMap<>();
  private final List<Chunk> chunks = new ArrayList<>();
  private final List<Model> slabs = new ArrayList<>();
  private final Model sea;

  /**
   * @param items all that the arena holds, some of which no litter should lie near
   */
  public Ground(Theme theme, Models models, List<Block> blocks, List<Item> items) {
    this.theme = theme;
    this.models = models;
    this.blocks = blocks;
    for (Item item : items) {
      Block clearing = Dressing.clearing(item);
      if (clearing != null) {
        keptClear.add(clearing);
      }
    }
    for (String piece : PIECES) {
      models.get(theme.model(), piece, "white");
    }
    for (int i = 1; i <= FEATURES; i++) {
      models.get(theme.model(), "-feature-" + i, "white");
    }
    for (Block block : blocks) {
      slabs.add(models.compose(() -> slab(block)));
      features(block);
      surface(block);
      for (int side = 0; side < 4; side++) {
        edge(block, side);
      }
    }
    flotsam();
    sea = models.get("void", "void");
  }

  public void draw(Scene scene) {
    scene.plain().floor(0).pose.at(0, 0, 0);
    for (int i = 0; i < chunks.size(); i++) {
      Chunk chunk = chunks.get(i);
      if (scene.camera().sees(chunk.reach)) {
        scene.add(chunk.model.mesh());
      }
    }
    for (int i = 0; i < slabs.size(); i++) {
      scene.add(slabs.get(i).mesh());
    }
    // The backdrop is this colour already; the plane is only there to catch mapped shadows.
    if (scene.quality().shadowSize > 0) {
      scene
          .pose
          .at(scene.camera().focus().x, Stage.VOID_LEVEL, scene.camera().focus().z)
          .scale(40, 1, 40);
      scene.add(sea.mesh());
    }
  }

  private void slab(Block block) {
    MeshBuilder out = models.builder;
    Pose pose = out.pose;

    // Slabs overlap by a hair, so that no seam shows where two meet.
    pose.at(block.x(), block.top(), block.z());
    out.brush(models.colour("grout")).ground();
    Flats.rectangle(out, block.width() + 0.04f, block.depth() + 0.04f);
    if (theme.mown() && out.fine) {
      stripes(block);
    }
    // The edging reaches from height 0 down to the void; only higher ground needs sides.
    if (block.top() > 0) {
      float depth = block.top() - Stage.VOID_LEVEL;
      pose.move(0, -0.05f - depth / 2, 0);
      out.brush(models.colour("wall"));
      Solids.box(out, block.width(), depth, block.depth());
    }
    for (int band = 0; band < BAND_WIDTHS.length; band++) {
      out.brush(theme.colour(BANDS.get(band)));
      float width = BAND_WIDTHS[band];
      for (int side = 0; side < 4; side++) {
        pose.at(block.x(), Stage.VOID_LEVEL + 0.005f * (band + 1), block.z()).yaw(90 * side);
        pose.move(0, 0, block.reach(side) + width / 2);
        Flats.rectangle(out, block.length(side), width);
        pose.move(block.length(side) / 2, 0, -width / 2);
        Flats.arc(out, 0, width, 0, 90);
      }
    }
  }

  /** They keep to the arena's grid, so that they run on from one slab to the next. */
  private void stripes(Block block) {
    MeshBuilder out = models.builder;
    out.brush(models.colour("floor:tile:.5")).ground();
    float east = block.x() + block.width() / 2;
    float west = east - block.width();
    for (int i = Numbers.floor(west / TILE / 2); 2 * i * TILE < east; i++) {
      float from = Math.max(west, 2 * i * TILE);
      float to = Math.min(east, (2 * i + 1) * TILE);
      if (to > from) {
        out.pose.push().move((from + to) / 2 - block.x(), 0.002f, 0);
        Flats.rectangle(out, to - from, block.depth());
        out.pose.pop();
      }
    }
  }

  /** Dunes, puddles, drains and the like, which break up a wide floor. No litter lies on them. */
  private void features(Block block) {
    int columns = (int) (block.width() / PLOT);
    int rows = (int) (block.depth() / PLOT);
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      float x =
          block.x()
              + ((i % columns + 0.5f) / columns - 0.5f) * block.width()
              + random(-0.45f, 0.45f);
      float z = block.z() + ((row + 0.5f) / rows - 0.5f) * block.depth() + random(-0.45f, 0.45f);
      if (rng.chance(theme.paved() ? 0.35 : 0.85) && !covered(keptClear, x, z, 0.5f)) {
        float size = random(0.75f, 1);
        int kind = 1 + rng.below(FEATURES);
        add(
            new Stamp(
                theme.model().text() + "-feature-" + kind,
                Rgb.WHITE,
                x,
                block.top(),
                z,
                theme.paved() ? 90 * rng.below(4) : random(0, 360),
                size,
                1,
                size));
        keptClear.add(new Block(x, 0, z, FEATURE_SPAN, 0, FEATURE_SPAN));
      }
    }
  }

  private void surface(Block block) {
    int columns = Block.pieces(block.width(), TILE);
    int rows = Block.pieces(block.depth(), TILE);
    float width = block.width() / columns;
    float depth = block.depth() / rows;
    int floor = models.colour("floor");
    int tile = models.colour("tile");
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      float x = block.x() + (i % columns + 0.5f) * width - block.width() / 2;
      float z = block.z() + (row + 0.5f) * depth - block.depth() / 2;
      if (theme.paved()) {
        int tone = Rgb.mix(floor, tile, (int) random(0, 60) + (i % columns + row) % 2 * 40);
        add(new Stamp("tile", tone, x, block.top(), z, 0, width / TILE, 1, depth / TILE));
      }
      if (rng.chance(TILE * TILE / theme.litter()) && block.covers(x, z, -1)) {
        strew("-litter", x + random(-0.3f, 0.3f), block.top(), z + random(-0.3f, 0.3f), 0);
      }
    }
  }

  private void edge(Block block, int side) {
    float outX = (float) Angle.sin(90 * side);
    float outZ = (float) Angle.cos(90 * side);
    int count = Block.pieces(block.length(side), 1);
    float step = block.length(side) / count;
    for (int i = 0; i < count; i++) {
      float along = (i + 0.5f) * step - block.length(side) / 2;
      float x = block.x() + outX * block.reach(side) + outZ * along;
      float z = block.z() + outZ * block.reach(side) - outX * along;
      if (covered(blocks, x + outX / 4, z + outZ / 4, 0)) {
        continue;
      }
      float jut = random(0, theme.paved() ? 0.02f : 0.25f);
      int paint = Rgb.mix(models.colour("wall"), WEATHERED, (int) random(0, 100));
      add(
          new Stamp(
              theme.model().text() + "-edge",
              paint,
              x + outX * jut,
              block.top() + random(0, 0.008f),
              z + outZ * jut,
              90 * side,
              step,
              1,
              1));
      if (rng.chance(VERGE_CHANCE)) {
        float inset = random(0.7f, 1.3f);
        strew("-verge", x - outX * inset, block.top(), z - outZ * inset, random(0, 360));
      }
    }
  }

  private void flotsam() {
    float west = 0;
    float east = 0;
    float south = 0;
    float north = 0;
    for (Block block : blocks) {
      west = Math.min(west, block.x() - block.width() / 2 - FLOTSAM_REACH);
      east = Math.max(east, block.x() + block.width() / 2 + FLOTSAM_REACH);
      south = Math.min(south, block.z() - block.depth() / 2 - FLOTSAM_REACH);
      north = Math.max(north, block.z() + block.depth() / 2 + FLOTSAM_REACH);
    }
    float count = Math.min(MOST_FLOTSAM, (east - west) * (north - south) / theme.flotsam());
    for (int i = 0; i < count; i++) {
      float x = random(west, east);
      float z = random(south, north);
      if (!covered(blocks, x, z, 1)) {
        strew("-flotsam", x, Stage.VOID_LEVEL + 0.02f, z, 0);
      }
    }
  }

  private void strew(String kind, float x, float y, float z, float turn) {
    float size = random(0.6f, 1.25f);
    if (!covered(keptClear, x, z, 0.4f)) {
      add(
          new Stamp(
              theme.model().text() + kind,
              Rgb.WHITE,
              x,
              y + random(0, 0.002f),
              z,
              Viewpoint.YAW + turn,
              size,
              size,
              size));
    }
  }

  private static boolean covered(List<Block> by, float x, float z, float margin) {
    for (int i = 0; i < by.size(); i++) {
      if (by.get(i).covers(x, z, margin)) {
        return true;
      }
    }
    return false;
  }

  private void add(Stamp stamp) {
    int column = Numbers.floor(stamp.x / CHUNK);
    int row = Numbers.floor(stamp.z / CHUNK);
    int place = (column << 16) + row;
    Chunk chunk = chunksByPlace.get(place);
    if (chunk == null) {
      List<Stamp> stamps = new ArrayList<>();
      chunk =
          new Chunk(
              new Sphere().set((column + 0.5f) * CHUNK, 0, (row + 0.5f) * CHUNK, CHUNK),
              stamps,
              models.compose(() -> build(stamps)));
      chunksByPlace.put(place, chunk);
      chunks.add(chunk);
    }
    chunk.stamps.add(stamp);
  }

  private void build(List<Stamp> stamps) {
    for (Stamp stamp : stamps) {
      models
          .builder
          .pose
          .at(stamp.x, stamp.y, stamp.z)
          .yaw(stamp.yaw)
          .scale(stamp.width, stamp.height, stamp.depth);
      models.stamp(stamp.model, stamp.paint);
    }
  }

  private float random(float low, float high) {
    return (float) rng.between(low, high);
  }
}
