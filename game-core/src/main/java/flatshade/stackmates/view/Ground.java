package flatshade.stackmates.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Rng;
import flatshade.engine.scene.Brush;
import flatshade.engine.scene.Flats;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.MeshBuilder;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Rgb;
import flatshade.engine.scene.Solids;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Dresses an arena's ground: tiles and litter on top, uneven blocks along open edges, and bands
 * that fade into the void. The result is cut into chunks, so that only what is in view is drawn.
 */
final class Ground {
  /** The height of the water, or whatever else surrounds the ground. */
  static final float VOID_LEVEL = -1;

  private static final float CHUNK = 7.5f;
  private static final float TILE = 1.5f;
  private static final float GROUT = 0.05f;
  private static final float[] BAND_WIDTHS = {2.2f, 1.2f, 0.42f};
  private static final float FLOTSAM_REACH = 13;
  private static final int MOST_STREWN = 1500;

  private final Theme theme;
  private final Models models;
  private final Pose pose;
  private final Brush brush;
  private final List<Block> ground;
  private final Rng rng = new Rng(1);
  private final Map<Integer, MeshBuilder> chunks = new LinkedHashMap<>();
  private final List<Mesh> meshes = new ArrayList<>();

  private Ground(Theme theme, Models models, List<Block> ground) {
    this.theme = theme;
    this.models = models;
    this.pose = models.pose;
    this.brush = models.brush;
    this.ground = ground;
  }

  /** Meshes in the world's own coordinates. */
  static List<Mesh> dress(Theme theme, Models models, List<Block> ground) {
    Ground dresser = new Ground(theme, models, ground);
    for (Block block : ground) {
      dresser.slab(block);
      dresser.surface(block);
      for (int side = 0; side < 4; side++) {
        dresser.edge(block, side);
      }
    }
    dresser.surroundings();
    for (MeshBuilder chunk : dresser.chunks.values()) {
      dresser.meshes.add(chunk.store(models.store));
    }
    return dresser.meshes;
  }

  private void slab(Block block) {
    MeshBuilder out = models.builder();
    float depth = Math.max(block.height(), block.top() - VOID_LEVEL);
    pose.at(block.x(), block.top() - depth / 2, block.z());
    brush.reset(models.colour("grout")).ground();
    Solids.box(out, block.width(), depth, block.depth());
    for (int band = 0; band < BAND_WIDTHS.length; band++) {
      brush.reset(models.colour(theme.id() + "-band-" + band));
      float width = BAND_WIDTHS[band];
      for (int side = 0; side < 4; side++) {
        pose.at(block.x(), VOID_LEVEL + 0.005f * (band + 1), block.z()).yaw(90 * side);
        pose.move(0, 0, block.reach(side) + width / 2);
        Flats.rectangle(out, block.length(side), width);
        pose.move(block.length(side) / 2, 0, -width / 2);
        Flats.arc(out, 0, width, 0, 90);
      }
    }
    meshes.add(out.store(models.store));
  }

  private void surface(Block block) {
    int columns = Block.pieces(block.width(), TILE);
    int rows = Block.pieces(block.depth(), TILE);
    float width = block.width() / columns;
    float depth = block.depth() / rows;
    int floor = models.colour("floor");
    int tile = models.colour("tile");
    for (int i = 0; i < columns * rows; i++) {
      float x = block.x() + (i % columns + 0.5f) * width - block.width() / 2;
      int row = i / columns;
      float z = block.z() + (row + 0.5f) * depth - block.depth() / 2;
      if (theme.paved) {
        float tone = random(0, 0.6f) + (i % columns + row) % 2 * 0.4f;
        brush.reset(Rgb.mix(floor, tile, tone)).bevel(0.14f).sides(1);
        Flats.rectangle(at(x, block.top() + 0.003f, z), width - GROUT, depth - GROUT);
      }
      if (rng.chance(TILE * TILE / theme.litterSpacing) && block.covers(x, z, -1)) {
        strew("-litter", x + random(-0.3f, 0.3f), block.top(), z + random(-0.3f, 0.3f));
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
      if (!onGround(x + outX / 4, z + outZ / 4, 0)) {
        MeshBuilder out = at(x, block.top(), z);
        pose.yaw(90 * side).scale(step, 1, 1);
        pose.move(0, random(0, 0.008f), random(0, theme.paved ? 0.02f : 0.25f));
        models.stamp(
            out, theme.id() + "-edge", Rgb.mix(models.colour("wall"), 0x8A5F66, random(0, 1)));
      }
    }
  }

  private void surroundings() {
    float west = 0;
    float east = 0;
    float south = 0;
    float north = 0;
    for (Block block : ground) {
      west = Math.min(west, block.x() - block.width() / 2 - FLOTSAM_REACH);
      east = Math.max(east, block.x() + block.width() / 2 + FLOTSAM_REACH);
      south = Math.min(south, block.z() - block.depth() / 2 - FLOTSAM_REACH);
      north = Math.max(north, block.z() + block.depth() / 2 + FLOTSAM_REACH);
    }
    float count = Math.min(MOST_STREWN, (east - west) * (north - south) / theme.flotsamSpacing);
    for (int i = 0; i < count; i++) {
      float x = random(west, east);
      float z = random(south, north);
      if (!onGround(x, z, 1)) {
        strew("-flotsam", x, VOID_LEVEL + 0.02f, z);
      }
    }
    // The backdrop is this colour already; the plane is only there to catch shadows.
    MeshBuilder out = models.builder();
    pose.at((west + east) / 2, VOID_LEVEL, (south + north) / 2);
    brush.reset(theme.lighting.backdrop()).fine();
    Flats.rectangle(out, east - west, north - south);
    meshes.add(out.store(models.store));
  }

  private void strew(String kind, float x, float y, float z) {
    MeshBuilder out = at(x, y + random(0, 0.002f), z);
    pose.yaw(Viewpoint.YAW).scale(random(0.55f, 1.25f));
    models.stamp(out, theme.id() + kind, Rgb.WHITE);
  }

  private boolean onGround(float x, float z, float margin) {
    for (Block block : ground) {
      if (block.covers(x, z, margin)) {
        return true;
      }
    }
    return false;
  }

  /** Poses at a point, and gives the chunk that it lies in. */
  private MeshBuilder at(float x, float y, float z) {
    pose.at(x, y, z);
    int key = ((int) (x / CHUNK + 2048)) * 4096 + (int) (z / CHUNK + 2048);
    return chunks.computeIfAbsent(key, unused -> models.builder());
  }

  private float random(float low, float high) {
    return (float) rng.between(low, high);
  }
}
